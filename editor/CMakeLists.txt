tilewright_library(tilewright_editor EXCLUDE "/editor/(play/sound_plugin|render/art)/")
set_target_properties(tilewright_editor PROPERTIES AUTOMOC ON)
target_link_libraries(tilewright_editor PUBLIC tilewright_core Qt6::Widgets)
target_precompile_headers(tilewright_editor PRIVATE <QtWidgets>)

include(${PROJECT_SOURCE_DIR}/cmake/Art.cmake)
tilewright_add_art(tilewright_editor)

# A plugin, so that only playing pays for loading the audio libraries.
if(TARGET Qt6::Multimedia)
    add_library(tilewright_sound MODULE play/sound_plugin/sound_plugin.cpp)
    target_link_libraries(tilewright_sound PRIVATE Qt6::Multimedia)
elseif(WIN32)
    add_library(tilewright_sound MODULE play/sound_plugin/winmm_plugin.cpp)
    target_link_libraries(tilewright_sound PRIVATE Qt6::Core winmm)
else()
    message(STATUS "There is no Qt Multimedia, so the editor will have no sound")
endif()
if(TARGET tilewright_sound)
    set_target_properties(tilewright_sound PROPERTIES
        AUTOMOC ON PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${TILEWRIGHT_PROGRAM_FOLDER})
    file(GLOB sounds CONFIGURE_DEPENDS play/sounds/*.wav)
    qt_add_resources(tilewright_sound sounds PREFIX / BASE play FILES ${sounds})
endif()

file(RELATIVE_PATH plugin_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/tilewright/plugins)
set_source_files_properties(play/sound.cpp PROPERTIES
    COMPILE_DEFINITIONS TILEWRIGHT_PLUGIN_FOLDER="${plugin_folder}")
