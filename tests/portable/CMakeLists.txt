# Links every object of the four portable layers, and no library but the standard one. The archives are named
# as files, so that nothing which their targets depend on comes with them.
set(layers senet_app senet_ui senet_content senet_engine)
list(TRANSFORM layers REPLACE "(.+)" "$<TARGET_FILE:\\1>" OUTPUT_VARIABLE archives)

add_executable(test_portable main.cpp)
target_include_directories(test_portable PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(test_portable PRIVATE -Wl,--whole-archive ${archives} -Wl,--no-whole-archive)
add_dependencies(test_portable ${layers})
add_test(NAME portable COMMAND test_portable)
