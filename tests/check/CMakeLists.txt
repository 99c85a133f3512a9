pkg_check_modules(test_pictures REQUIRED IMPORTED_TARGET vips libtiff-4)

senet_test(check senet_test_visitor PkgConfig::test_pictures PkgConfig::sndfile PkgConfig::sqlite)
add_dependencies(test_check exhibit)
# A helper that is starved of processor time gets no verdict, and some cases expect one.
set_tests_properties(check PROPERTIES RUN_SERIAL ON)
