senet_library(senet_content senet_engine FROM content)
senet_library(senet_ui senet_content FROM ui)
senet_library(senet_app senet_ui FROM app board screens walk)
