senet_test(lessons senet_load)
