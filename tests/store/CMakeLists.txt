senet_test(store senet_store PkgConfig::sqlite)
add_dependencies(test_store senet-picture senet-inspect)
