pkg_check_modules(svg REQUIRED IMPORTED_TARGET librsvg-2.0)
pkg_check_modules(html_entities REQUIRED IMPORTED_TARGET libxml-2.0)

senet_library(senet_exhibit senet_engine)
target_link_libraries(senet_exhibit PRIVATE
  PkgConfig::tinyxml2 PkgConfig::icu PkgConfig::pixbuf PkgConfig::svg PkgConfig::html_entities)

# The shipped languages are built in, so that a museum's older content shows every text after an upgrade.
file(GLOB languages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/content/languages/*.xml)
add_custom_command(OUTPUT shipped_files.cpp
  COMMAND ${CMAKE_COMMAND} "-DFILES=${languages}" -DOUTPUT=shipped_files.cpp -P ${CMAKE_CURRENT_SOURCE_DIR}/Embed.cmake
  DEPENDS ${languages} Embed.cmake VERBATIM)
target_sources(senet_exhibit PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/shipped_files.cpp)

foreach(folder content assets)
  if(NOT PROJECT_BINARY_DIR STREQUAL PROJECT_SOURCE_DIR)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/${folder} SYMBOLIC)
  endif()
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/${folder} DESTINATION ${CMAKE_INSTALL_DATADIR}/senet COMPONENT exhibit)
endforeach()

file(RELATIVE_PATH data_from_program ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/senet)
set_source_files_properties(locations.cpp PROPERTIES
  COMPILE_DEFINITIONS SENET_DATA_FROM_PROGRAM="${data_from_program}")
