senet_test(layout senet_test_visitor)

# The audit takes minutes, so each screen size is a test of its own and they run side by side.
foreach(size 3840x2160 1280x720 1920x1200 1600x1200 1080x1920)
  add_test(NAME audit-${size} COMMAND test_layout --no-skip -tc=audit)
  set_tests_properties(audit-${size} PROPERTIES ENVIRONMENT SENET_AUDIT=${size} COST 100)
endforeach()
