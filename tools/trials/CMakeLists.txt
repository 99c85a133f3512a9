# The long trials of docs/reliability.md, and their short versions as tests.
if(NOT SENET_TESTS)
  return()
endif()
enable_testing()

add_library(senet_harnesses OBJECT fuzz.cpp ${PROJECT_SOURCE_DIR}/kiosk/web/saved_visit.cpp
                                   ${PROJECT_SOURCE_DIR}/kiosk/web/replay.cpp)
target_link_libraries(senet_harnesses PUBLIC senet_commands senet_studio senet_test_xserver)
target_compile_options(senet_harnesses PRIVATE -Wno-attributes)

add_executable(senet_trial main.cpp monkey.cpp taps.cpp window.cpp year.cpp)
target_link_libraries(senet_trial PRIVATE senet_harnesses)
add_dependencies(senet_trial senet_table senet_sounds)

if(SENET_SANITIZE MATCHES fuzzer)
  add_executable(senet_fuzz)
  target_link_libraries(senet_fuzz PRIVATE senet_harnesses)
  target_link_options(senet_fuzz PRIVATE -fsanitize=fuzzer)
endif()

add_test(NAME trial-taps COMMAND senet_trial taps 20000)
add_test(NAME trial-year COMMAND senet_trial year 4)
add_test(NAME trial-threads
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/on-display 640x360 $<TARGET_FILE:senet_trial> threads 2)
add_test(NAME trial-content COMMAND senet_trial content ${PROJECT_SOURCE_DIR}/content/languages)
foreach(parser positions scripts upgrades visits xliff zips)
  add_test(NAME trial-${parser} COMMAND senet_trial ${parser} ${CMAKE_CURRENT_SOURCE_DIR}/seeds/${parser})
endforeach()
