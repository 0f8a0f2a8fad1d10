tilewright_library(tilewright_editor EXCLUDE /sound_plugin/)
set_target_properties(tilewright_editor PROPERTIES AUTOMOC ON)
target_link_libraries(tilewright_editor PUBLIC tilewright_core Qt6::Widgets PRIVATE Qt6::Svg)
target_precompile_headers(tilewright_editor PRIVATE <QtWidgets>)

file(GLOB_RECURSE icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/icons/*.svg)
qt_add_resources(tilewright_editor icons PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${icons})

# A plugin, so that only playing pays for loading the audio libraries.
if(TARGET Qt6::Multimedia)
    add_library(tilewright_sound MODULE play/sound_plugin/sound_plugin.cpp)
    set_target_properties(tilewright_sound PROPERTIES
        AUTOMOC ON PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
    target_link_libraries(tilewright_sound PRIVATE Qt6::Multimedia)
    file(GLOB sounds CONFIGURE_DEPENDS play/sounds/*.wav)
    qt_add_resources(tilewright_sound sounds PREFIX / BASE play FILES ${sounds})
    install(TARGETS tilewright_sound DESTINATION ${CMAKE_INSTALL_LIBDIR}/tilewright)

    file(RELATIVE_PATH plugin_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/tilewright)
endif()
set_source_files_properties(play/sound.cpp PROPERTIES
    COMPILE_DEFINITIONS TILEWRIGHT_PLUGIN_FOLDER="${plugin_folder}")
