add_subdirectory(load)

senet_library(senet_check senet_app senet_paint senet_load senet_system FROM check)
target_link_libraries(senet_check PRIVATE PkgConfig::gio nlohmann_json::nlohmann_json)

senet_library(senet_state senet_check FROM state)
target_link_libraries(senet_state PRIVATE
  spdlog::spdlog nlohmann_json::nlohmann_json PkgConfig::sqlite PkgConfig::systemd PkgConfig::crypt
  PkgConfig::icu PkgConfig::gio)
