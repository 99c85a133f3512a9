set(table ${SENET_GENERATED_DIR}/three-pieces.table)

# The solver does not link the engine, so that only a change to the rules or the table remakes it.
set(solver_sources solve.cpp ${PROJECT_SOURCE_DIR}/engine/ai/table.cpp)
add_executable(senet_solve ${solver_sources})
target_include_directories(senet_solve PRIVATE ${PROJECT_SOURCE_DIR})
# Unoptimised, it would hold up a debug build for minutes.
target_compile_options(senet_solve PRIVATE -O2)

set(solver senet_solve)
if(CMAKE_CROSSCOMPILING)
  # Emulated, the solver would take minutes. The table is the same on every little-endian processor.
  set(solver ${CMAKE_CURRENT_BINARY_DIR}/native_solve)
  add_custom_command(OUTPUT ${solver}
    COMMAND c++ -std=c++20 -O2 -I${PROJECT_SOURCE_DIR} ${solver_sources} -o ${solver}
    DEPENDS senet_solve WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} VERBATIM)
endif()

if(SENET_SANITIZE)
  add_custom_target(senet_table)
else()
  add_custom_command(OUTPUT ${table} COMMAND ${solver} ${table} DEPENDS ${solver}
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
