add_subdirectory(page)

senet_library(senet_print senet_check FROM print)
target_link_libraries(senet_print PRIVATE PkgConfig::icu)

senet_library(senet_translate senet_check FROM translate)
pkg_check_modules(xliff_parser REQUIRED IMPORTED_TARGET libxml-2.0)
target_link_libraries(senet_translate PRIVATE PkgConfig::xliff_parser PkgConfig::icu)

pkg_check_modules(web_formats REQUIRED IMPORTED_TARGET harfbuzz-subset lame zlib)
senet_library(senet_web_edition senet_state senet_sound_file FROM web)
target_link_libraries(senet_web_edition PRIVATE PkgConfig::web_formats nlohmann_json::nlohmann_json)

pkg_check_modules(studio_libraries REQUIRED IMPORTED_TARGET cpp-httplib libcrypto libssl libzip)
senet_library(senet_studio senet_session senet_print senet_translate senet_web_edition nlohmann_json::nlohmann_json FROM studio)
target_link_libraries(senet_studio PRIVATE PkgConfig::studio_libraries PkgConfig::gio PkgConfig::icu)
