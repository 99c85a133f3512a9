senet_test(store senet_state PkgConfig::sqlite)
add_dependencies(test_store senet-picture senet-inspect)
