pkg_check_modules(mpg123 REQUIRED IMPORTED_TARGET libmpg123)
pkg_check_modules(x11_extensions REQUIRED IMPORTED_TARGET xext xscrnsaver)

senet_library(senet_system Threads::Threads FROM files processes)
target_link_libraries(senet_system PRIVATE PkgConfig::gio)

senet_library(senet_sound_file senet_system FROM sound_file)
target_link_libraries(senet_sound_file PRIVATE PkgConfig::sndfile PkgConfig::mpg123 PkgConfig::gio)

senet_library(senet_devices senet_sound_file FROM sound window)
target_link_libraries(senet_devices PRIVATE
  sfml-graphics sfml-window sfml-audio sfml-system PkgConfig::x11 PkgConfig::x11_extensions PkgConfig::gio
  ${CMAKE_DL_LIBS})
# In a batch, Xlib's macros, such as None, would reach SFML's headers.
set_target_properties(senet_devices PROPERTIES UNITY_BUILD OFF)
