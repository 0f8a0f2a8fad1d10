find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Widgets Svg OPTIONAL_COMPONENTS Multimedia LinguistTools)
find_package(box2d 2.4 REQUIRED)
find_package(ZLIB REQUIRED)

# vcpkg describes libyaml to CMake; Debian and Homebrew describe it to pkg-config.
find_package(yaml CONFIG QUIET)
if(yaml_FOUND)
    set(YAML_TARGET yaml)
else()
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(YAML REQUIRED IMPORTED_TARGET yaml-0.1)
    set(YAML_TARGET PkgConfig::YAML)
endif()
