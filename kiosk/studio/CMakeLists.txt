pkg_check_modules(studio_libraries REQUIRED IMPORTED_TARGET cpp-httplib libcrypto libssl libzip)
senet_library(senet_studio senet_host senet_print senet_translate senet_platform nlohmann_json::nlohmann_json)
target_link_libraries(senet_studio PRIVATE PkgConfig::studio_libraries PkgConfig::gio PkgConfig::icu)
