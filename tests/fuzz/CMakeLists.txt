add_executable(fuzz_readers fuzz_readers.cpp exercise.cpp)
target_link_libraries(fuzz_readers PRIVATE tilewright_core)
target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
