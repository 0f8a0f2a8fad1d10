add_subdirectory(cli)
add_executable(tilewright cli_main.cpp)
target_link_libraries(tilewright PRIVATE tilewright_cli)

if(TILEWRIGHT_EDITOR)
    tilewright_library(tilewright_app EXCLUDE "/app/((cli|web)/[^/]*|[a-z]+_main\\.cpp)$")
    set_target_properties(tilewright_app PROPERTIES AUTOMOC ON)
    target_link_libraries(tilewright_app PUBLIC tilewright_editor tilewright_cli)
    target_precompile_headers(tilewright_app PRIVATE <QtWidgets>)

    file(GLOB_RECURSE examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/maps/*)
    list(FILTER examples EXCLUDE REGEX "\\.(md|replay)$")
    qt_add_resources(tilewright_app examples PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${examples})

    # Compiled here too, so that the compiler and the linters see it without Emscripten.
    if(TILEWRIGHT_TESTS)
        add_library(tilewright_web OBJECT web/web_main.cpp web/web_sound.cpp)
        target_link_libraries(tilewright_web PRIVATE Qt6::Widgets)
    endif()

    add_executable(tilewright-editor WIN32 MACOSX_BUNDLE editor_main.cpp)
    target_link_libraries(tilewright-editor PRIVATE tilewright_app)
    add_dependencies(tilewright tilewright-editor)
    if(TARGET tilewright_sound)
        add_dependencies(tilewright-editor tilewright_sound)
    endif()
endif()

# From scripts/build-web-player, which the scripts that make packages run first.
set(web_player ${PROJECT_SOURCE_DIR}/build/bin/web-player.html)

if(WIN32)
    include(packaging/windows/Packaging.cmake)
elseif(APPLE AND TILEWRIGHT_EDITOR)
    include(packaging/macos/Packaging.cmake)
else()
    include(packaging/linux/Packaging.cmake)
endif()
