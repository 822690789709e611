# What `cmake --install` puts where, and the Debian package that CPack makes of it.
include(GNUInstallDirs)
set(app_id org.undercroft.Undercroft)

set_target_properties(undercroft PROPERTIES WIN32_EXECUTABLE ON MACOSX_BUNDLE ON MACOSX_BUNDLE_GUI_IDENTIFIER ${app_id})
# The compiler's libstdc++ may be newer than that of the system which the programs are installed on, so they hold
# their own. Its symbols stay private: the system's copy, which Qt loads, crashes if it binds to some of them.
if(LINUX AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    set_property(TARGET undercroft undercroft-cli APPEND PROPERTY LINK_OPTIONS
                 -static-libstdc++ LINKER:--exclude-libs,ALL)
endif()
install(TARGETS undercroft undercroft-cli BUNDLE DESTINATION .)
install(DIRECTORY resources/schemas DESTINATION ${CMAKE_INSTALL_DATADIR}/undercroft)

set(manual ${CMAKE_INSTALL_DATAROOTDIR}/doc/undercroft)
install(FILES README.md CHANGELOG.md DESTINATION ${manual})
install(DIRECTORY docs DESTINATION ${manual})

if(UNIX AND NOT APPLE)
    install(FILES packaging/${app_id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES packaging/${app_id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
    install(FILES packaging/${app_id}.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES resources/icons/undercroft.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps
            RENAME ${app_id}.svg)
endif()

find_program(HELP2MAN help2man)
if(HELP2MAN)
    set(man_folder ${PROJECT_BINARY_DIR}/man1)
    add_custom_command(
        OUTPUT ${man_folder}/undercroft-cli.1.gz
        COMMAND ${CMAKE_COMMAND} -DHELP2MAN=${HELP2MAN} -DEDITOR=$<TARGET_FILE:undercroft>
                -DCLI=$<TARGET_FILE:undercroft-cli> -DVERSION=${PROJECT_VERSION} -DFOLDER=${man_folder}
                -P ${CMAKE_CURRENT_LIST_DIR}/ManPages.cmake
        DEPENDS undercroft undercroft-cli ${CMAKE_CURRENT_LIST_DIR}/ManPages.cmake
        COMMENT "Writing the man pages"
        VERBATIM)
    add_custom_target(man_pages ALL DEPENDS ${man_folder}/undercroft-cli.1.gz)
    install(DIRECTORY ${man_folder} DESTINATION ${CMAKE_INSTALL_MANDIR})
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME undercroft)
set(CPACK_PACKAGE_CONTACT "The Undercroft developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "dungeon level editor that draws and generates")
set(CPACK_PACKAGE_DESCRIPTION
    "Roll any room or area again and keep what you liked, see at once whether the
level can be finished, walk it, and export it to Tiled, Godot, LDtk, a virtual
tabletop or print. undercroft-cli does the same work for scripts.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so is not seen among the linked libraries. Qt's SVG plug-ins, which draw the
# icons, became a package of their own after Debian 12.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.6), fonts-inter")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland")
include(CPack)
