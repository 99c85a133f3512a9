pkg_check_modules(test_pictures REQUIRED IMPORTED_TARGET vips)

senet_test(check senet_test_visitor PkgConfig::test_pictures PkgConfig::sndfile PkgConfig::sqlite)
add_dependencies(test_check exhibit)
