tilewright_library(tilewright_cli)
target_link_libraries(tilewright_cli PUBLIC tilewright_core)
target_precompile_headers(tilewright_cli PRIVATE <QtCore>)
set_source_files_properties(arguments.cpp PROPERTIES COMPILE_DEFINITIONS TILEWRIGHT_VERSION="${PROJECT_VERSION}")

if(TARGET Qt6::lrelease)
    file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
    qt_add_translation(compiled_translations ${translations} OPTIONS -silent)
    qt_add_resources(tilewright_cli translations
        PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_translations})
endif()
