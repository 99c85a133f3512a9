senet_library(senet_host senet_audit senet_store)
target_compile_definitions(senet_host PUBLIC SENET_VERSION="${PROJECT_VERSION}")
target_link_libraries(senet_host PRIVATE nlohmann_json::nlohmann_json)
add_dependencies(senet_host senet-picture senet-inspect)
