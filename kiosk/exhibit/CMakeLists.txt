senet_library(senet_exhibit senet_engine)
target_link_libraries(senet_exhibit PUBLIC senet_load PRIVATE PkgConfig::icu)

# The shipped languages are built in, so that a museum's older content shows every text after an upgrade.
file(GLOB languages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/content/languages/*.xml)
add_custom_command(OUTPUT shipped_files.cpp
  COMMAND ${CMAKE_COMMAND} "-DFILES=${languages}" -DOUTPUT=shipped_files.cpp -P ${CMAKE_CURRENT_SOURCE_DIR}/Embed.cmake
  DEPENDS ${languages} Embed.cmake VERBATIM)
target_sources(senet_exhibit PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/shipped_files.cpp)
