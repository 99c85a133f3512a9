senet_library(senet_app senet_ui)
