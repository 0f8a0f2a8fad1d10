find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent OPTIONAL_COMPONENTS LinguistTools)
if(TILEWRIGHT_EDITOR)
    find_package(Qt6 6.4 QUIET REQUIRED COMPONENTS Widgets OPTIONAL_COMPONENTS Svg Multimedia)
endif()
find_package(ZLIB REQUIRED)

# Box2D's own version check takes no range.
find_package(box2d REQUIRED)
if(box2d_VERSION VERSION_LESS 2.4 OR box2d_VERSION MATCHES "^3\\.0")
    message(FATAL_ERROR "Tilewright needs Box2D 2.4, or 3.1 or later, but found ${box2d_VERSION}.")
endif()

# vcpkg describes libyaml to CMake; Debian and Homebrew describe it to pkg-config.
find_package(yaml CONFIG QUIET)
if(yaml_FOUND)
    set(YAML_TARGET yaml)
else()
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(YAML REQUIRED IMPORTED_TARGET yaml-0.1)
    set(YAML_TARGET PkgConfig::YAML)
endif()
