# The sounds are computed by the build, so the repository holds no recordings.
add_library(senet_synthesis STATIC instruments.cpp score.cpp)
target_include_directories(senet_synthesis PUBLIC ${PROJECT_SOURCE_DIR})
add_executable(senet_make_sounds main.cpp)
target_link_libraries(senet_make_sounds PRIVATE senet_synthesis PkgConfig::sndfile)

set(folder ${SENET_GENERATED_DIR}/sounds)
set(files tap sticks die hop capture water rebirth advance off refusal success victory warning)
list(TRANSFORM files REPLACE "(.+)" "${folder}/\\1.wav")

add_custom_command(OUTPUT ${files} COMMAND senet_make_sounds ${folder} DEPENDS senet_make_sounds
                   COMMENT "Synthesising the sounds" VERBATIM)
add_custom_target(senet_sounds ALL DEPENDS ${files})
install(FILES ${files} DESTINATION ${CMAKE_INSTALL_DATADIR}/senet/generated/sounds COMPONENT exhibit)
