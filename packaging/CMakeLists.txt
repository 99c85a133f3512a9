# What the installation adds around the program, and the Debian package of it all.

# senet-kiosk finds these from its own place, so the folders are the same under every prefix.
install(PROGRAMS senet-kiosk DESTINATION bin COMPONENT exhibit)
install(PROGRAMS kiosk/start-display kiosk/await-display kiosk/mount-stick DESTINATION lib/senet COMPONENT exhibit)
install(FILES kiosk/xorg.conf kiosk/pam.conf kiosk/sticks.rules kiosk/sysctl.conf kiosk/logind.conf
        DESTINATION lib/senet COMPONENT exhibit)
install(FILES kiosk/senet.service kiosk/senet-display.service kiosk/senet-stick@.service
        DESTINATION lib/systemd/system COMPONENT exhibit)

install(FILES senet.desktop DESTINATION share/applications COMPONENT exhibit)
install(FILES senet.svg DESTINATION share/icons/hicolor/scalable/apps COMPONENT exhibit)
install(FILES copyright DESTINATION share/doc/senet COMPONENT exhibit)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION share/doc/senet COMPONENT exhibit)

foreach(page senet.6 senet-kiosk.8)
  string(REGEX MATCH "[0-9]$" section ${page})
  set(source ${CMAKE_CURRENT_SOURCE_DIR}/${page})
  set(packed ${CMAKE_CURRENT_BINARY_DIR}/${page}.gz)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
  file(ARCHIVE_CREATE OUTPUT ${packed} PATHS ${source} FORMAT raw COMPRESSION GZip)
  install(FILES ${packed} DESTINATION share/man/man${section} COMPONENT exhibit)
endforeach()

if(SENET_TESTS)
  add_test(NAME packaging COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/test-install ${CMAKE_COMMAND} ${CMAKE_CURRENT_BINARY_DIR})
endif()

# What no linker names: loaded at run time, or used by kiosk mode.
set(exhibit_needs fonts-vollkorn fonts-noto-core espeak-ng libgl1-mesa-dri libglx-mesa0 shared-mime-info)
set(kiosk_needs xserver-xorg-core xserver-xorg-input-libinput xauth x11-xserver-utils kbd
                libpam-systemd udev mount passwd alsa-utils)
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS ${exhibit_needs} ${kiosk_needs})
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ntfs-3g)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS fonts-noto-cjk)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};exhibit;/")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "Senet maintainers <root@localhost>" CACHE STRING "The package's Maintainer field")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "museum touch exhibit of the ancient Egyptian board game")
set(CPACK_PACKAGE_DESCRIPTION "Visitors learn Senet, play it and explore its history on a touch screen.
Installing changes nothing at boot: \"senet-kiosk on\" turns the computer
into the exhibit, and \"senet-kiosk off\" turns it back.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_SOURCE_DIR}/debian/postinst ${CMAKE_CURRENT_SOURCE_DIR}/debian/prerm)
include(CPack)
