senet_test(ai senet_opponent_tools)

# A sanitizer build makes no table, so the tests that need the real one are skipped there.
if(SENET_SANITIZE)
  target_compile_definitions(test_ai PRIVATE SENET_WITHOUT_TABLE)
endif()
