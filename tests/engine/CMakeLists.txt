senet_test(engine senet_engine)

# A sanitized library would need its consumer to be sanitized too.
if(NOT SENET_SANITIZE)
  add_test(NAME engine_package COMMAND ${CMAKE_COMMAND}
    -DBUILD=${PROJECT_BINARY_DIR} -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/package
    -DGENERATOR=${CMAKE_GENERATOR} -DCOMPILER=${CMAKE_CXX_COMPILER}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/consumer/check.cmake)
endif()

# Never built here: it gives the linter the flags with which to read the consumer.
add_library(senet_consumer OBJECT EXCLUDE_FROM_ALL consumer/main.cpp)
target_link_libraries(senet_consumer PRIVATE senet_engine)
