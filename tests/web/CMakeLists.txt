# Debian's own Python is the one that has Selenium.
foreach(suite export play device site)
  add_test(NAME web_${suite} COMMAND /usr/bin/python3 -B -m unittest test_${suite} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(web_${suite} PROPERTIES ENVIRONMENT SENET=$<TARGET_FILE:senet> COST 60)
endforeach()
