senet_library(senet_translate senet_audit)
pkg_check_modules(xliff_parser REQUIRED IMPORTED_TARGET libxml-2.0)
target_link_libraries(senet_translate PRIVATE PkgConfig::xliff_parser PkgConfig::icu)
