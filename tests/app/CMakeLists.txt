senet_test(app senet_test_visitor)
