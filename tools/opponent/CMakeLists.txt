set(table ${SENET_GENERATED_DIR}/three-pieces.table)

# The solver does not link the engine, so that only a change to the rules or the table remakes it.
add_executable(senet_solve solve.cpp ${PROJECT_SOURCE_DIR}/engine/ai/table.cpp)
target_include_directories(senet_solve PRIVATE ${PROJECT_SOURCE_DIR})
# Unoptimised, it would hold up a debug build for minutes.
target_compile_options(senet_solve PRIVATE -O2)

if(SENET_SANITIZE)
  add_custom_target(senet_table)
else()
  add_custom_command(OUTPUT ${table} COMMAND senet_solve ${table} DEPENDS senet_solve
                     COMMENT "Solving the game with three pieces a side" VERBATIM)
  add_custom_target(senet_table ALL DEPENDS ${table})
  install(FILES ${table} DESTINATION ${CMAKE_INSTALL_DATADIR}/senet/generated COMPONENT exhibit)
endif()

add_library(senet_opponent_tools STATIC measures.cpp trainer.cpp)
target_link_libraries(senet_opponent_tools PUBLIC senet_engine)
target_compile_definitions(senet_opponent_tools PUBLIC SENET_TABLE_FILE="${table}")
set_source_files_properties(trainer.cpp PROPERTIES COMPILE_OPTIONS "${SENET_NETWORK_OPTIONS}")

add_executable(senet_opponent main.cpp)
target_link_libraries(senet_opponent PRIVATE senet_opponent_tools)
