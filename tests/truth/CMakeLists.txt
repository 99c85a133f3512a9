senet_test(truth senet_test_visitor)
# The referee is asked about every sentence of every game.
target_compile_options(test_truth PRIVATE -O1)
