# Builds for this machine under ThreadSanitizer. See scripts/test-threads.
# Naming the system makes it a cross-build, which takes moc and the other tools from the installed Qt.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR ${CMAKE_HOST_SYSTEM_PROCESSOR})
set(CMAKE_C_FLAGS_INIT "-O1 -g1 -fsanitize=thread")
set(CMAKE_CXX_FLAGS_INIT ${CMAKE_C_FLAGS_INIT})
