# What the installation adds around the program, and the Debian package of it all.

# senet-kiosk finds these from its own place, so the folders are the same under every prefix.
install(PROGRAMS senet-kiosk DESTINATION bin COMPONENT exhibit)
install(PROGRAMS kiosk/start-display kiosk/await-display kiosk/stick DESTINATION lib/senet COMPONENT exhibit)
install(FILES kiosk/xorg.conf kiosk/pam.conf kiosk/sticks.rules kiosk/sysctl.conf kiosk/logind.conf kiosk/user-manager.conf
              kiosk/getty.conf
        DESTINATION lib/senet COMPONENT exhibit)
install(FILES kiosk/senet.service kiosk/senet-display.service kiosk/senet-stick@.service
              kiosk/senet-sticks.socket kiosk/senet-sticks@.service
        DESTINATION lib/systemd/system COMPONENT exhibit)

install(FILES senet.desktop DESTINATION share/applications COMPONENT exhibit)
install(FILES senet.svg DESTINATION share/icons/hicolor/scalable/apps COMPONENT exhibit)
install(FILES copyright DESTINATION share/doc/senet COMPONENT exhibit)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION share/doc/senet COMPONENT exhibit)

# Debian wants these at gzip's best compression and with no date inside, which CMake's own gzip cannot do.
function(install_gzipped name folder)
  set(source ${CMAKE_CURRENT_SOURCE_DIR}/${name})
  set(packed ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
  execute_process(COMMAND gzip -9nc ${source} OUTPUT_FILE ${packed} COMMAND_ERROR_IS_FATAL ANY)
  install(FILES ${packed} DESTINATION ${folder} COMPONENT exhibit)
endfunction()
install_gzipped(senet.6 share/man/man6)
install_gzipped(senet-kiosk.8 share/man/man8)
install_gzipped(changelog share/doc/senet)

if(SENET_TESTS)
  set(tests ${CMAKE_CURRENT_SOURCE_DIR}/tests)
  add_test(NAME packaging COMMAND ${tests}/install ${CMAKE_COMMAND} ${CMAKE_CURRENT_BINARY_DIR})
  add_test(NAME packaging_boot COMMAND ${tests}/boot ${CMAKE_COMMAND} ${CMAKE_CURRENT_BINARY_DIR})
  add_test(NAME packaging_apt COMMAND ${tests}/apt-lock ${PROJECT_SOURCE_DIR}/scripts/apt-waiting)
  add_test(NAME packaging_deb COMMAND ${tests}/deb ${CMAKE_CPACK_COMMAND} ${PROJECT_BINARY_DIR})
  set_tests_properties(packaging_boot packaging_apt packaging_deb PROPERTIES SKIP_RETURN_CODE 77)
endif()

# What no linker names: loaded at run time, or used by kiosk mode.
set(exhibit_needs fonts-vollkorn fonts-noto-core fonts-noto-cjk espeak-ng ffmpeg libgl1-mesa-dri libglx-mesa0 shared-mime-info
                  # The HEIC decoder, which is part of libheif1 itself on Debian 12.
                  "libheif-plugin-libde265 | libheif1 (<< 1.16)")
set(kiosk_needs xserver-xorg-core xserver-xorg-input-libinput xauth x11-xserver-utils kbd
                libpam-systemd udev mount passwd alsa-utils)
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS ${exhibit_needs} ${kiosk_needs})
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ntfs-3g)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS libttspico-utils)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

# The project has no address for mail, and the field must hold one. This domain is reserved for examples.
set(SENET_MAINTAINER "Senet project <senet@example.org>" CACHE STRING "The package's Maintainer field")

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};exhibit;/")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "${SENET_MAINTAINER}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "museum touch exhibit of the ancient Egyptian board game")
set(CPACK_PACKAGE_DESCRIPTION "Visitors learn Senet, play it and explore its history on a touch screen.
Installing changes nothing at boot: \"senet-kiosk on\" turns the computer
into the exhibit, and \"senet-kiosk off\" turns it back.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_SOURCE_DIR}/debian/postinst ${CMAKE_CURRENT_SOURCE_DIR}/debian/prerm)
include(CPack)
