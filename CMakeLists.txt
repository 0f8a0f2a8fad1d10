cmake_minimum_required(VERSION 3.22)
project(Tilewright VERSION 1.0.0 DESCRIPTION "A level editor for games whose levels are text files" LANGUAGES CXX)

option(TILEWRIGHT_TESTS "Build the tests and benchmarks" OFF)
option(TILEWRIGHT_FUZZ "Build the libFuzzer targets (needs Clang)" OFF)
option(TILEWRIGHT_WERROR "Treat warnings as errors" OFF)

include(GNUInstallDirs)
include(cmake/Targets.cmake)
include(cmake/Dependencies.cmake)

add_subdirectory(core)
add_subdirectory(editor)
add_subdirectory(app)

if(TILEWRIGHT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(TILEWRIGHT_FUZZ)
    add_subdirectory(tests/fuzz)
endif()
