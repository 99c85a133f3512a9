pkg_check_modules(html_entities REQUIRED IMPORTED_TARGET libxml-2.0)

senet_library(senet_load senet_content)
target_link_libraries(senet_load PRIVATE
  PkgConfig::tinyxml2 PkgConfig::icu PkgConfig::gio PkgConfig::html_entities nlohmann_json::nlohmann_json)

foreach(folder content assets)
  if(NOT PROJECT_BINARY_DIR STREQUAL PROJECT_SOURCE_DIR)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/${folder} SYMBOLIC)
  endif()
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/${folder} DESTINATION ${CMAKE_INSTALL_DATADIR}/senet COMPONENT exhibit)
endforeach()

file(RELATIVE_PATH data_from_program ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/senet)
file(RELATIVE_PATH helpers_from_program ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_PREFIX}/lib/senet)
file(RELATIVE_PATH program_from_helpers ${CMAKE_INSTALL_PREFIX}/lib/senet ${CMAKE_INSTALL_FULL_BINDIR})
set_source_files_properties(locations.cpp PROPERTIES
  COMPILE_DEFINITIONS "SENET_DATA_FROM_PROGRAM=\"${data_from_program}\";SENET_HELPERS_FROM_PROGRAM=\"${helpers_from_program}\";SENET_PROGRAM_FROM_HELPERS=\"${program_from_helpers}\"")

# Builds the files below `folder` that match the other arguments into the library, as the function `name`.
function(senet_embed name folder)
  list(TRANSFORM ARGN PREPEND ${folder}/ OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${folder} ${patterns})
  list(TRANSFORM files PREPEND ${folder}/ OUTPUT_VARIABLE paths)
  add_custom_command(OUTPUT ${name}.cpp
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} "-DFILES=${files}" -DFUNCTION=${name} -DOUTPUT=${name}.cpp
            -P ${CMAKE_CURRENT_SOURCE_DIR}/Embed.cmake
    DEPENDS ${paths} Embed.cmake VERBATIM)
  target_sources(senet_load PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

senet_embed(shipped_files ${PROJECT_SOURCE_DIR}/content *.xml *.xsd)
senet_embed(released_files ${CMAKE_CURRENT_SOURCE_DIR}/released *.record aliases.txt)
senet_embed(problem_files ${CMAKE_CURRENT_SOURCE_DIR} problems.json)
