pkg_check_modules(png REQUIRED IMPORTED_TARGET libpng)

senet_library(senet_commands senet_session senet_print senet_translate senet_web_edition FROM bench commands)
target_link_libraries(senet_commands PRIVATE PkgConfig::icu PkgConfig::png)

add_executable(senet senet/main.cpp)
target_link_libraries(senet PRIVATE senet_commands CLI11::CLI11)
install(TARGETS senet DESTINATION bin COMPONENT exhibit)

# The programs that run apart from the exhibit. Only senet-picture links libvips.
pkg_check_modules(picture_libraries REQUIRED IMPORTED_TARGET vips>=8.13 librsvg-2.0 libxml-2.0 libexif libtiff-4 freetype2 fontconfig)

file(GLOB picture_sources CONFIGURE_DEPENDS picture/*.cpp)
add_executable(senet-picture ${picture_sources})
target_include_directories(senet-picture PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(senet-picture PRIVATE PkgConfig::picture_libraries nlohmann_json::nlohmann_json)

add_executable(senet-inspect inspect/main.cpp)
target_link_libraries(senet-inspect PRIVATE senet_check senet_sound_file nlohmann_json::nlohmann_json)

add_executable(senet-studio studio/main.cpp)
target_link_libraries(senet-studio PRIVATE senet_studio)
add_dependencies(senet-studio senet_studio_page)

install(TARGETS senet-picture senet-inspect senet-studio DESTINATION lib/senet COMPONENT exhibit)
