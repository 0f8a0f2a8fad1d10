tilewright_library(tilewright_app EXCLUDE "/app/main\\.cpp$")
set_target_properties(tilewright_app PROPERTIES AUTOMOC ON)
target_link_libraries(tilewright_app PUBLIC tilewright_editor)
target_precompile_headers(tilewright_app PRIVATE <QtWidgets>)
set_source_files_properties(cli/arguments.cpp PROPERTIES
    COMPILE_DEFINITIONS TILEWRIGHT_VERSION="${PROJECT_VERSION}")

file(GLOB_RECURSE examples CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/maps/*.txt ${PROJECT_SOURCE_DIR}/maps/*.lay ${PROJECT_SOURCE_DIR}/maps/*.map
    ${PROJECT_SOURCE_DIR}/maps/*.ber ${PROJECT_SOURCE_DIR}/maps/*.cub ${PROJECT_SOURCE_DIR}/maps/*.yaml)
qt_add_resources(tilewright_app examples PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${examples})

add_executable(tilewright main.cpp)
target_link_libraries(tilewright PRIVATE tilewright_app)
if(TARGET tilewright_sound)
    add_dependencies(tilewright tilewright_sound)
endif()

if(TARGET Qt6::lrelease)
    file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
    qt_add_translation(compiled_translations ${translations} OPTIONS -silent)
    qt_add_resources(tilewright_app translations
        PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_translations})
endif()

include(packaging/Packaging.cmake)
