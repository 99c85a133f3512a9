senet_add_subdirectories(.)
