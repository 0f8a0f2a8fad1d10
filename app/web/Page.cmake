# Puts the compiled PLAYER, page.js and the LICENCES into page.html, as PAGE. Share fills in the title and the game.

execute_process(COMMAND gzip -9nc ${PLAYER}.wasm COMMAND base64 -w 0 OUTPUT_VARIABLE program COMMAND_ERROR_IS_FATAL ANY)
file(READ ${PLAYER}.js runtime)
file(READ ${CMAKE_CURRENT_LIST_DIR}/page.js script)
string(REPLACE "</script" "<\\/script" runtime "${runtime}")

file(GLOB texts ${LICENCES}/*.txt)
foreach(path IN LISTS texts)
    cmake_path(GET path STEM LAST_ONLY name)
    file(READ ${path} text)
    string(APPEND notices "\n======== ${name} ========\n\n${text}")
endforeach()
string(REPLACE "&" "&amp;" notices "${notices}")
string(REPLACE "<" "&lt;" notices "${notices}")

configure_file(${CMAKE_CURRENT_LIST_DIR}/page.html ${PAGE} @ONLY)
