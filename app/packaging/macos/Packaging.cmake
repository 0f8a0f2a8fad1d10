# One bundle holds both programs and the sound plugin.
set(packaging ${CMAKE_CURRENT_LIST_DIR})

target_sources(tilewright-editor PRIVATE ${packaging}/tilewright.icns)
set_source_files_properties(${packaging}/tilewright.icns PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
set_target_properties(tilewright-editor PROPERTIES
    MACOSX_BUNDLE_INFO_PLIST ${packaging}/Info.plist.in MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION})

set_target_properties(tilewright PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${TILEWRIGHT_PROGRAM_FOLDER})
add_custom_command(TARGET tilewright POST_BUILD
    COMMAND ${CMAKE_COMMAND} -E create_symlink $<TARGET_FILE:tilewright> ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/tilewright)

install(DIRECTORY $<TARGET_BUNDLE_DIR:tilewright-editor>/ DESTINATION Tilewright.app USE_SOURCE_PERMISSIONS)
install(FILES ${web_player} DESTINATION Tilewright.app/Contents/Resources OPTIONAL)
