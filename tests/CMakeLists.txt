find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
find_package(benchmark)

file(GLOB_RECURSE suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/*.h)

file(GLOB stand_in CONFIGURE_DEPENDS stand_in/*.cpp stand_in/*.h)
add_executable(tilewright_stand_in ${stand_in})
target_link_libraries(tilewright_stand_in PRIVATE tilewright_core)

# The fuzz target is compiled in too, so that it cannot rot between fuzzing runs.
add_executable(tilewright_tests ${suites} ${support} fuzz/exercise.cpp fuzz/fuzz_readers.cpp)
set_target_properties(tilewright_tests PROPERTIES AUTOMOC ON)
target_link_libraries(tilewright_tests PRIVATE tilewright_app Qt6::Test rapidcheck)
target_compile_definitions(tilewright_tests PRIVATE
    SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" PROGRAM_PATH="$<TARGET_FILE:tilewright>"
    STAND_IN_PATH="$<TARGET_FILE:tilewright_stand_in>")
target_precompile_headers(tilewright_tests PRIVATE <QtWidgets> <QTest> <QSignalSpy> <rapidcheck.h>)
add_dependencies(tilewright_tests tilewright tilewright_stand_in)
if(NOT MSVC)
    # Tests spend their time in the libraries, and compile several times faster so.
    target_compile_options(tilewright_tests PRIVATE -O0)
endif()

foreach(suite IN LISTS suites)
    string(REPLACE "_test.cpp" "" name ${suite})
    add_test(NAME ${name} COMMAND tilewright_tests ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600)
    if((WIN32 OR APPLE) AND NOT name MATCHES "^core/")
        set_tests_properties(${name} PROPERTIES RESOURCE_LOCK user_folders)
    endif()
endforeach()

if(benchmark_FOUND)
    file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.cpp bench/*.h)
    add_executable(tilewright_bench ${benchmarks})
    target_link_libraries(tilewright_bench PRIVATE tilewright_app benchmark::benchmark)
endif()

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_library(first_frame_probe MODULE bench/probe/first_frame_probe.cpp)
    set_target_properties(first_frame_probe PROPERTIES
        PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
endif()
