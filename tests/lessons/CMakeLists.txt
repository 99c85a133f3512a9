senet_test(lessons senet_exhibit)
