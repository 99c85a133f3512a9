senet_library(senet_commands senet_host)
target_link_libraries(senet_commands PRIVATE PkgConfig::icu)
