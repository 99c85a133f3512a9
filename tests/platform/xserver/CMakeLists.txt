pkg_check_modules(x11_inspection REQUIRED IMPORTED_TARGET xfixes xscrnsaver)
# Only for the header of the inputtest driver's protocol.
find_path(INPUTTEST_INCLUDE_DIR xorg/xf86-input-inputtest-protocol.h REQUIRED)

senet_library(senet_test_xserver senet_devices)
target_include_directories(senet_test_xserver SYSTEM PRIVATE ${INPUTTEST_INCLUDE_DIR})
target_link_libraries(senet_test_xserver PRIVATE PkgConfig::x11 PkgConfig::x11_inspection)
target_compile_options(senet_test_xserver PRIVATE -O0)
