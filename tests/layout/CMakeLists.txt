senet_test(layout senet_test_visitor nlohmann_json::nlohmann_json)

# The audit takes minutes, so each screen is a test of its own and they run side by side.
foreach(size 1280x720-15.6 1920x1080-21.5 1920x1080-32 3840x2160-55 1600x1200-86 1080x1920-24 720x1280-15.6
             1920x1080-43-table 360x600-7.29 600x360-7.29)
  add_test(NAME audit-${size} COMMAND test_layout --no-skip -tc=audit)
  # doctest succeeds when its filter matches no case.
  set_tests_properties(audit-${size} PROPERTIES ENVIRONMENT SENET_AUDIT=${size} COST 100
                                                FAIL_REGULAR_EXPRESSION "test cases: +0 ")
endforeach()
