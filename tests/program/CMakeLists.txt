senet_test(program senet_test_visitor senet_session)
add_dependencies(test_program exhibit)
# Most of its time is a game played in real time, so it starts first and runs beside the others.
set_tests_properties(program PROPERTIES COST 200)
