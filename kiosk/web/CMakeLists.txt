# What `senet web` puts round the content: the engine and the portable exhibit as WebAssembly, and their host.
find_program(SENET_WASM_COMPILER clang++-22 REQUIRED)
find_program(SENET_ESBUILD esbuild REQUIRED)
set(SENET_WASM_OPTIMISATION -Os CACHE STRING "How the browser edition is optimised; -O0 compiles fastest")

set(folder ${SENET_GENERATED_DIR}/web)
file(MAKE_DIRECTORY ${folder})

# Of the system's headers, only nlohmann/json's are for every processor.
find_path(SENET_JSON_HEADERS nlohmann/json.hpp REQUIRED)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/include)
file(CREATE_LINK ${SENET_JSON_HEADERS}/nlohmann ${CMAKE_CURRENT_BINARY_DIR}/include/nlohmann SYMBOLIC)

set(compiler ${SENET_WASM_COMPILER} --target=wasm32-wasi -Wno-deprecated -msimd128)
set(options -std=c++20 -fignore-exceptions -ffp-contract=off -DJSON_NO_IO -Wall -Wextra -Wno-missing-field-initializers
            -I${PROJECT_SOURCE_DIR} -isystem ${CMAKE_CURRENT_BINARY_DIR}/include
            -ffile-prefix-map=${PROJECT_SOURCE_DIR}/=)

# wasm_batch(NAME PATTERN... [EXCEPT REGEX] [OPTIONS OPTION...])
# Compiles the matching sources, by their paths in the project, as one file, and adds it to `objects`.
function(wasm_batch name)
  cmake_parse_arguments(PARSE_ARGV 1 batch "" EXCEPT OPTIONS)
  list(TRANSFORM batch_UNPARSED_ARGUMENTS PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${patterns})
  if(batch_EXCEPT)
    list(FILTER sources EXCLUDE REGEX ${batch_EXCEPT})
  endif()
  list(TRANSFORM sources REPLACE "(.+)" "#include \"\\1\"\n")
  string(JOIN "" includes ${sources})
  set(batch ${CMAKE_CURRENT_BINARY_DIR}/${name})
  file(CONFIGURE OUTPUT ${batch}.cpp CONTENT "${includes}")
  add_custom_command(OUTPUT ${batch}.o
    COMMAND ${compiler} ${options} ${SENET_WASM_OPTIMISATION} ${batch_OPTIONS} -MMD -MF ${batch}.d -c ${batch}.cpp -o ${batch}.o
    DEPENDS ${batch}.cpp DEPFILE ${batch}.d COMMENT "Compiling ${name} to WebAssembly" VERBATIM)
  set(objects ${objects} ${batch}.o PARENT_SCOPE)
endfunction()

wasm_batch(screens kiosk/exhibit/screens/*.cpp EXCEPT /staff/)
wasm_batch(app kiosk/exhibit/app/*.cpp kiosk/exhibit/board/*.cpp)
wasm_batch(entry kiosk/web/*.cpp kiosk/session/view_json.cpp)
wasm_batch(ui kiosk/exhibit/ui/*.cpp)
wasm_batch(content kiosk/exhibit/content/*.cpp)
# The solved table is a file of 20 MB, which a browser does without. The weights come after the menu.
wasm_batch(engine engine/*.cpp EXCEPT "/(evaluation|table|trained_weights).cpp")
wasm_batch(network engine/ai/evaluation.cpp OPTIONS ${SENET_NETWORK_OPTIONS})

add_custom_command(OUTPUT ${folder}/senet.wasm
  COMMAND ${compiler} -mexec-model=reactor ${objects} -o ${folder}/senet.wasm
          -Wl,--strip-all,--compress-relocations,--stack-first,-z,stack-size=1048576
  DEPENDS ${objects} COMMENT "Linking the WebAssembly" VERBATIM)

set(copied index.html senet.css licences.txt)
set(files main.js sw.js ${copied})
list(TRANSFORM files PREPEND ${folder}/)
file(GLOB_RECURSE host CONFIGURE_DEPENDS host/*)
add_custom_command(OUTPUT ${files}
  COMMAND ${SENET_ESBUILD} main.ts sw.ts --bundle --minify --target=es2020 --log-level=warning --outdir=${folder}
  COMMAND ${CMAKE_COMMAND} -E copy ${copied} ${folder}
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/host DEPENDS ${host} COMMENT "Bundling the browser's host" VERBATIM)

add_custom_target(senet_web ALL DEPENDS ${folder}/senet.wasm ${files})
install(FILES ${folder}/senet.wasm ${files} DESTINATION ${CMAKE_INSTALL_DATADIR}/senet/generated/web COMPONENT exhibit)

# Never built: it gives the linter the flags with which to read this folder.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(senet_web_entry OBJECT EXCLUDE_FROM_ALL ${sources})
target_link_libraries(senet_web_entry PRIVATE senet_app)
target_compile_options(senet_web_entry PRIVATE -Wno-attributes)
