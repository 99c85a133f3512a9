# The studio's page. Its compiler, bundler and libraries are Debian's, so building it needs no download.
find_program(SENET_ESBUILD esbuild REQUIRED)
set(SENET_NODE_MODULES /usr/share/nodejs CACHE PATH "The folder that holds React")

set(folder ${SENET_GENERATED_DIR}/studio)
set(pages index.html code.html studio.css)
list(TRANSFORM pages PREPEND ${folder}/ OUTPUT_VARIABLE files)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*)
add_custom_command(OUTPUT ${folder}/studio.js ${files}
  COMMAND ${CMAKE_COMMAND} -E env NODE_PATH=${SENET_NODE_MODULES}
          ${SENET_ESBUILD} src/main.tsx --bundle --minify --target=es2020 --jsx=automatic --log-level=warning
          "--define:process.env.NODE_ENV=\"production\"" --outfile=${folder}/studio.js
  COMMAND ${CMAKE_COMMAND} -E copy ${pages} ${folder}
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  DEPENDS ${PROJECT_SOURCE_DIR}/kiosk/museum/load/problems.json ${sources} ${pages} VERBATIM)
add_custom_target(senet_studio_page ALL DEPENDS ${folder}/studio.js ${files})
install(FILES ${folder}/studio.js ${files} DESTINATION ${CMAKE_INSTALL_DATADIR}/senet/generated/studio COMPONENT exhibit)
