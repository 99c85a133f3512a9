pkg_check_modules(x11_extensions REQUIRED IMPORTED_TARGET xext xscrnsaver)

senet_library(senet_platform Threads::Threads)
target_link_libraries(senet_platform PRIVATE
  sfml-graphics sfml-window sfml-audio sfml-system PkgConfig::x11 PkgConfig::x11_extensions ${CMAKE_DL_LIBS})
target_link_libraries(senet_platform PUBLIC senet_sound_file PRIVATE PkgConfig::gio)
# In a batch, Xlib's macros, such as None, would reach SFML's headers.
set_target_properties(senet_platform PROPERTIES UNITY_BUILD OFF)
