senet_library(senet_commands senet_bench senet_print)
target_link_libraries(senet_commands PRIVATE PkgConfig::icu)
