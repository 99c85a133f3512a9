senet_test(exhibit senet_load PkgConfig::icu nlohmann_json::nlohmann_json)

file(GLOB_RECURSE shipped_xml CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/content/*.xml
                                                ${PROJECT_SOURCE_DIR}/assets/themes/*.xml)
add_test(NAME schema
         COMMAND xmllint --noout --nonet --schema ${PROJECT_SOURCE_DIR}/content/schema/senet.xsd ${shipped_xml})
