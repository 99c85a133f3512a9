pkg_check_modules(x11_extensions REQUIRED IMPORTED_TARGET xext xscrnsaver)

senet_library(senet_platform Threads::Threads)
target_link_libraries(senet_platform PRIVATE
  sfml-graphics sfml-window sfml-audio sfml-system PkgConfig::x11 PkgConfig::x11_extensions ${CMAKE_DL_LIBS})
target_link_libraries(senet_platform PUBLIC senet_sound_file PRIVATE PkgConfig::gio)
# Xlib's macros, such as None, would reach SFML's headers.
file(GLOB x11_sources CONFIGURE_DEPENDS x11/*.cpp)
set_source_files_properties(${x11_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
