senet_library(senet_paint senet_ui PkgConfig::drawing)
target_link_libraries(senet_paint PRIVATE PkgConfig::icu)
