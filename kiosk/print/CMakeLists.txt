senet_library(senet_print senet_audit)
target_link_libraries(senet_print PRIVATE PkgConfig::icu)
