senet_test(print senet_print senet_state senet_test_xserver)
add_dependencies(test_print senet)
