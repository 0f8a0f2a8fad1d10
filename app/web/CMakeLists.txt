# The player as one web page. Only scripts/build-web-player builds this, with Emscripten.

set(root ${PROJECT_SOURCE_DIR})
file(GLOB_RECURSE core CONFIGURE_DEPENDS ${root}/core/*.cpp)
list(FILTER core EXCLUDE REGEX "/core/project/")
file(GLOB player CONFIGURE_DEPENDS *.cpp ${root}/app/player/*.cpp ${root}/editor/play/*.cpp ${root}/editor/render/*.cpp
    ${root}/editor/theme/*.cpp ${root}/editor/widgets/keyboard_layout.cpp ${root}/editor/widgets/labels.cpp)
list(FILTER player EXCLUDE REGEX "/editor/play/(sound|test_play)\\.cpp")

add_executable(web_player ${core} ${player})
set_target_properties(web_player PROPERTIES AUTOMOC ON)
target_precompile_headers(web_player PRIVATE <QtWidgets>)
target_link_libraries(web_player PRIVATE Qt6::Widgets Qt6::ZlibPrivate box2d::box2d yaml)
qt_import_plugins(web_player INCLUDE Qt6::QWasmIntegrationPlugin Qt6::QJpegPlugin EXCLUDE Qt6::QGifPlugin Qt6::QICOPlugin)

include(${root}/cmake/Art.cmake)
tilewright_add_art(web_player)
file(GLOB sounds CONFIGURE_DEPENDS ${root}/editor/play/sounds/*.wav)
qt_add_resources(web_player sounds PREFIX / BASE ${root}/editor/play FILES ${sounds})
set(french ${CMAKE_CURRENT_BINARY_DIR}/tilewright_fr.qm)
find_program(LRELEASE lrelease PATHS ${QT_HOST_PATH}/lib/qt6/bin NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
add_custom_command(OUTPUT ${french} DEPENDS ${root}/translations/tilewright_fr.ts
    COMMAND ${LRELEASE} -silent ${root}/translations/tilewright_fr.ts -qm ${french})
qt_add_resources(web_player translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${french})

target_link_options(web_player PRIVATE -sSTACK_SIZE=5MB -sINITIAL_MEMORY=64MB -sENVIRONMENT=web
    -sEXPORTED_FUNCTIONS=_main,_tilewrightKey,_tilewrightScreen,_tilewrightTrace
    "SHELL:-s EXPORTED_RUNTIME_METHODS=FS,ccall,UTF16ToString,stringToUTF16,specialHTMLTargets,JSEvents"
    "SHELL:--js-library ${CMAKE_CURRENT_SOURCE_DIR}/library.js")

set(page ${PROJECT_BINARY_DIR}/web-player.html)
add_custom_command(OUTPUT ${page} DEPENDS web_player page.html page.js Page.cmake
    COMMAND ${CMAKE_COMMAND} -DPLAYER=$<TARGET_FILE_DIR:web_player>/web_player -DVERSION=${PROJECT_VERSION}
        -DLICENCES=${TILEWRIGHT_LICENCES} -DPAGE=${page} -P ${CMAKE_CURRENT_SOURCE_DIR}/Page.cmake)
add_custom_target(web_page ALL DEPENDS ${page})
