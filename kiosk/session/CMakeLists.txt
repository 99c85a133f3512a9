senet_library(senet_session senet_state senet_devices)
target_compile_definitions(senet_session PUBLIC SENET_VERSION="${PROJECT_VERSION}")
target_link_libraries(senet_session PRIVATE nlohmann_json::nlohmann_json)
add_dependencies(senet_session senet-picture senet-inspect)
