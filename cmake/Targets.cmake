# What every target of the project has in common.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 10)

# Where the two programs and the sound plugin lie together. On macOS that is inside the bundle.
set(TILEWRIGHT_PROGRAM_FOLDER ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
if(APPLE)
    string(APPEND TILEWRIGHT_PROGRAM_FOLDER /tilewright-editor.app/Contents/MacOS)
endif()

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
# As quick to run as -O3 here, and much quicker to compile.
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(QT_NO_FOREACH QT_DISABLE_DEPRECATED_BEFORE=0x060400)

if(MSVC)
    add_compile_options(/W4 /utf-8 /bigobj /fp:precise)
    add_compile_definitions(_CRT_NONSTDC_NO_WARNINGS _CRT_SECURE_NO_WARNINGS)
else()
    # Fused multiply-add would make replays differ between processors.
    add_compile_options(-Wall -Wextra -Wconversion -Wno-sign-conversion -ffp-contract=off)
    # From version 19, Clang blames the caller for a deprecated call inside the stable_sort of GCC 12's library.
    if(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES MATCHES "/c\\+\\+/12")
        add_compile_options(-Wno-deprecated-declarations)
    endif()
    if(TILEWRIGHT_WERROR)
        add_compile_options(-Werror)
    endif()
endif()

# An internal static library of every source below this folder, less those matching EXCLUDE.
function(tilewright_library name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "EXCLUDE" "")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    if(ARG_EXCLUDE)
        list(FILTER sources EXCLUDE REGEX ${ARG_EXCLUDE})
    endif()
    add_library(${name} STATIC ${sources})
endfunction()
