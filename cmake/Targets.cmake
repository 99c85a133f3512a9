# How every target of the project is compiled.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Most of a file's compiling time goes on templates that its neighbours instantiate too, so files are compiled in
# batches. Names in anonymous namespaces must therefore be unique within a library.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 24)

# Files that the build makes for the program: the solved table and the sounds.
set(SENET_GENERATED_DIR ${PROJECT_BINARY_DIR}/generated)
file(MAKE_DIRECTORY ${SENET_GENERATED_DIR})

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
                    -Wimplicit-fallthrough -Wformat=2
                    # Designated initialisers leave out members on purpose.
                    -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 misreports std::string concatenation and std::optional at -O2 (GCC bugs 105329, 80635).
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()
if(SENET_STRICT)
  add_compile_options(-Werror)
endif()
if(SENET_SANITIZE)
  add_compile_options(-fsanitize=${SENET_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer -g1)
  add_link_options(-fsanitize=${SENET_SANITIZE})
endif()

# senet_library(NAME [LIBRARY...] [FROM FOLDER...])
# A library made of every source file in and below those folders, or else the calling one.
function(senet_library name)
  cmake_parse_arguments(PARSE_ARGV 1 library "" "" FROM)
  if(NOT library_FROM)
    set(library_FROM .)
  endif()
  list(TRANSFORM library_FROM APPEND /*.cpp)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${library_FROM})
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  target_link_libraries(${name} PUBLIC ${library_UNPARSED_ARGUMENTS})
endfunction()

# Adds each folder of `parent` that has a CMakeLists.txt.
function(senet_add_subdirectories parent)
  file(GLOB lists CONFIGURE_DEPENDS ${parent}/*/CMakeLists.txt)
  foreach(list IN LISTS lists)
    get_filename_component(folder ${list} DIRECTORY)
    add_subdirectory(${folder})
  endforeach()
endfunction()
