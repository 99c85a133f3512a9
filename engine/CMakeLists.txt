# The rules, matches, lessons and opponents, on the standard library alone.
senet_library(senet_engine)
add_library(senet::engine ALIAS senet_engine)
set_target_properties(senet_engine PROPERTIES EXPORT_NAME engine POSITION_INDEPENDENT_CODE ON)
target_compile_features(senet_engine PUBLIC cxx_std_20)
target_include_directories(senet_engine PUBLIC $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/senet>)

# The network needs its loops vectorised, and must give the same bits at every vector width.
set(network_options -O3 -ffp-contract=off -fno-math-errno -fno-trapping-math)
if(SENET_SANITIZE)
  # Checks on every weight make a search twenty times slower. The search around it is still checked.
  list(APPEND network_options -fno-sanitize=all)
endif()
set_source_files_properties(ai/evaluation.cpp ai/trained_weights.cpp PROPERTIES COMPILE_OPTIONS "${network_options}")
set(SENET_NETWORK_OPTIONS ${network_options} PARENT_SCOPE)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(senetConfigVersion.cmake COMPATIBILITY SameMajorVersion)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/senet)
install(TARGETS senet_engine EXPORT senet ARCHIVE COMPONENT engine)
install(EXPORT senet NAMESPACE senet:: FILE senetConfig.cmake DESTINATION ${package_dir} COMPONENT engine)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/senetConfigVersion.cmake DESTINATION ${package_dir} COMPONENT engine)
install(DIRECTORY ./ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/senet/engine COMPONENT engine
        FILES_MATCHING PATTERN *.hpp PATTERN weights EXCLUDE)
