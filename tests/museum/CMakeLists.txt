pkg_check_modules(test_pictures REQUIRED IMPORTED_TARGET vips)

senet_test(museum senet_test_visitor senet_translate senet_print PkgConfig::test_pictures)
add_dependencies(test_museum exhibit)
set_tests_properties(museum PROPERTIES COST 100)
