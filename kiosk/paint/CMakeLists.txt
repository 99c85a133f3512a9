senet_library(senet_paint senet_ui PkgConfig::drawing)
