# Art, examples and translations are inside the programs; the examples are also installed as files.
set(packaging ${CMAKE_CURRENT_LIST_DIR})
set(data ${CMAKE_INSTALL_DATADIR})
set(docs ${data}/doc/tilewright)

find_program(GZIP gzip REQUIRED)
foreach(text ../tilewright.1 changelog)
    cmake_path(GET text FILENAME name)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${packaging}/${text})
    execute_process(COMMAND ${GZIP} -9nc ${packaging}/${text} OUTPUT_FILE ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz)
endforeach()

install(TARGETS tilewright)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/maps DESTINATION ${data}/tilewright)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${docs})
install(FILES ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION ${docs})
install(FILES ${packaging}/copyright ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz DESTINATION ${docs})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/tilewright.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${packaging}/../tilewright.bash DESTINATION ${data}/bash-completion/completions RENAME tilewright)
install(FILES ${packaging}/../tilewright.zsh DESTINATION ${data}/zsh/vendor-completions RENAME _tilewright)

if(TILEWRIGHT_EDITOR)
    install(TARGETS tilewright-editor)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/tilewright.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1
        RENAME tilewright-editor.1.gz)
    install(FILES ${PROJECT_SOURCE_DIR}/icons/tilewright.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
    install(FILES ${packaging}/tilewright.desktop DESTINATION ${data}/applications)
    install(FILES ${packaging}/org.tilewright.Tilewright.metainfo.xml DESTINATION ${data}/metainfo)
    install(FILES ${packaging}/mime-types.xml DESTINATION ${data}/mime/packages RENAME tilewright.xml)
    # Loaded at run time, so dpkg-shlibdeps cannot see them.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, fonts-dejavu-core")
endif()
if(TARGET tilewright_sound)
    # One folder higher, CPack would add a needless call to ldconfig.
    install(TARGETS tilewright_sound DESTINATION ${CMAKE_INSTALL_LIBDIR}/tilewright/plugins)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME tilewright)
set(CPACK_PACKAGE_CONTACT "The Tilewright project <maintainers@tilewright.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "level editor for games whose levels are text files")
set(CPACK_PACKAGE_DESCRIPTION "Paint a level, see its mistakes, learn whether it can be won, and play it
in place. The command line checks and solves the same files, for scripts.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
include(CPack)
