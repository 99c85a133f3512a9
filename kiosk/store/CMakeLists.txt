senet_library(senet_store senet_check)
target_link_libraries(senet_store PRIVATE
  spdlog::spdlog nlohmann_json::nlohmann_json PkgConfig::sqlite PkgConfig::systemd PkgConfig::crypt
  PkgConfig::icu PkgConfig::gio)
