senet_library(senet_ui senet_exhibit)
