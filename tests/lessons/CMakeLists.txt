senet_test(lessons senet_engine)
