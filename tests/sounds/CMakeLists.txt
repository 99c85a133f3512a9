senet_test(sounds senet_synthesis senet_sound_file PkgConfig::sndfile)
target_compile_definitions(test_sounds PRIVATE SENET_SOUNDS_DIR="${SENET_GENERATED_DIR}/sounds")
add_dependencies(test_sounds senet_sounds)
