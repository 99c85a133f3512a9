add_executable(senet_puzzles main.cpp)
target_link_libraries(senet_puzzles PRIVATE senet_content)
