senet_test(studio senet_studio senet_test_visitor)
add_dependencies(test_studio exhibit)

# Debian's own Python is the one that has Selenium and translate-toolkit.
# The tests in a browser mostly wait, so they are in several files that run side by side.
foreach(suite agreement browser drafts files guards publishing random typing untidy)
  add_test(NAME studio_${suite} COMMAND /usr/bin/python3 -B -m unittest test_${suite} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(studio_${suite} PROPERTIES ENVIRONMENT SENET=$<TARGET_FILE:senet> COST 150)
endforeach()
