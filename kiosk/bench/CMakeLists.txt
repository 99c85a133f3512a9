senet_library(senet_bench senet_host)
