pkg_check_modules(mpg123 REQUIRED IMPORTED_TARGET libmpg123)
senet_library(senet_sound_file)
target_link_libraries(senet_sound_file PRIVATE PkgConfig::sndfile PkgConfig::mpg123 PkgConfig::gio Threads::Threads)
