senet_add_subdirectories(.)

add_executable(senet main.cpp)
target_link_libraries(senet PRIVATE senet_commands CLI11::CLI11)
install(TARGETS senet DESTINATION bin COMPONENT exhibit)
