find_package(doctest REQUIRED)

add_library(senet_test_main STATIC main.cpp)
target_link_libraries(senet_test_main PUBLIC doctest::doctest)
target_include_directories(senet_test_main PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(senet_test_main PUBLIC
  DOCTEST_CONFIG_SUPER_FAST_ASSERTS
  SENET_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  SENET_BINARY_DIR="${PROJECT_BINARY_DIR}")

# A doctest program `test_NAME` from the calling folder's sources, linked to the other arguments.
function(senet_test name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(test_${name} ${sources})
  target_link_libraries(test_${name} PRIVATE senet_test_main ${ARGN})
  # Tests spend their time in the libraries; optimising them only slows the build.
  target_compile_options(test_${name} PRIVATE -O0)
  # The linker keeps the first copy of each template's code. Were that a test's, the libraries would run it
  # unoptimised too, at a third of their speed.
  if(ARGN MATCHES "senet_(test_visitor|state)")
    set(optimised senet_app senet_ui senet_content senet_load senet_paint senet_check senet_state)
    list(TRANSFORM optimised REPLACE ".+" "$<TARGET_FILE:\\0>")
    target_link_options(test_${name} PRIVATE -Wl,--whole-archive ${optimised} -Wl,--no-whole-archive)
  endif()
  add_test(NAME ${name} COMMAND test_${name})
endfunction()

senet_add_subdirectories(.)
