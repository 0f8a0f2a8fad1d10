# Shared by the scripts that build libraries for another system, from Debian's source packages.
# They set $cache, $toolchain and $build_type first. Each library is built once, and installed in $prefix.

prefix=$cache/prefix
mkdir -p "$cache"/{apt/lists/partial,sources} "$prefix/licences"

# A list of sources of our own leaves the system's alone.
apt_options=(-qq -o "Dir::Etc::SourceList=$cache/apt/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$cache/apt/lists" -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache=)

# Unpacks a source package as sources/NAME.
unpack() {
    [[ ! -d $cache/sources/$1 ]] || return 0
    apt-get indextargets --format '$(REPO_URI) $(RELEASE)' 'Origin: Debian' | sort -u |
        sed 's/^/deb-src /; s/$/ main/' >"$cache/apt/sources.list"
    apt-get "${apt_options[@]}" update
    (cd "$cache/sources" && apt-get "${apt_options[@]}" source --download-only "$1" && dpkg-source -x "$1"_*.dsc "$1")
}

# Builds and installs a source package, unless that has been done. Further arguments go to CMake.
cross_build() {
    local name=$1
    shift
    [[ ! -f $prefix/licences/$name.txt ]] || return 0
    say "building $name in $cache"
    unpack "$name"
    if declare -F "patch_$name" >/dev/null; then
        (cd "$cache/sources/$name" && "patch_$name")
    fi
    cmake -S "$cache/sources/$name" -B "$cache/build/$name" -G Ninja --toolchain "$toolchain" \
        -DCMAKE_BUILD_TYPE="$build_type" -DCMAKE_INSTALL_PREFIX="$prefix" "$@"
    cmake --build "$cache/build/$name" --parallel "$(getconf _NPROCESSORS_ONLN)"
    cmake --install "$cache/build/$name"
    cp "$cache/sources/$name/debian/copyright" "$prefix/licences/$name.txt"
}

cross_build_small_libraries() {
    cross_build box2d -DBOX2D_BUILD_TESTBED=OFF -DBOX2D_BUILD_UNIT_TESTS=OFF -DBOX2D_BUILD_DOCS=OFF -DBUILD_SHARED_LIBS=OFF
    cross_build libyaml -DBUILD_TESTING=OFF -DBUILD_SHARED_LIBS=OFF
}

qt_host_options=(-DQT_HOST_PATH=/usr "-DQT_HOST_PATH_CMAKE_DIR=/usr/lib/$(gcc -print-multiarch)/cmake")
qt_options=("${qt_host_options[@]}" -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF)
# Debian strips the header that tablet events need.
for feature in tabletevent network sql dbus printsupport xml pkg_config vulkan system_zlib; do
    qt_options+=("-DFEATURE_$feature=OFF")
done
