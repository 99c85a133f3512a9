senet_test(studio senet_studio senet_test_visitor)
add_dependencies(test_studio exhibit)

# Debian's own Python is the one that has Selenium and translate-toolkit.
foreach(suite browser guards)
  add_test(NAME studio_${suite} COMMAND /usr/bin/python3 -B -m unittest test_${suite} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(studio_${suite} PROPERTIES ENVIRONMENT SENET=$<TARGET_FILE:senet> COST 150)
endforeach()
