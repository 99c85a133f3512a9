senet_test(store senet_store PkgConfig::sqlite)
