add_executable(senet_scenes main.cpp)
target_link_libraries(senet_scenes PRIVATE senet_check senet_session)
