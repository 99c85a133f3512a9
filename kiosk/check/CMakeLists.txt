senet_library(senet_check senet_load)
target_link_libraries(senet_check PRIVATE PkgConfig::gio nlohmann_json::nlohmann_json)
