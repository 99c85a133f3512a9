pkg_check_modules(png REQUIRED IMPORTED_TARGET libpng)

senet_library(senet_bench senet_runtime)
target_link_libraries(senet_bench PRIVATE PkgConfig::png)
