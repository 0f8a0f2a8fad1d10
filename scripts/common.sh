# Shared by the other scripts: installing what is missing, and building.
# Whatever these functions print goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

command_line_packages=(g++ cmake ninja-build pkg-config qt6-base-dev libbox2d-dev libyaml-dev zlib1g-dev)
program_packages=("${command_line_packages[@]}" qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-svg-dev
    qt6-multimedia-dev qt6-qpa-plugins qt6-translations-l10n libgl-dev fonts-dejavu-core)
test_packages=(librapidcheck-dev libbenchmark-dev)

say() { echo "tilewright: $*" >&2; }

# Homebrew has no RapidCheck, so it comes from vcpkg, into the user's cache.
install_rapidcheck_with_vcpkg() {
    local vcpkg=${XDG_CACHE_HOME:-$HOME/.cache}/tilewright/vcpkg triplet=x64-osx
    [[ $(uname -m) != arm64 ]] || triplet=arm64-osx
    if [[ ! -d $vcpkg/installed/$triplet/share/rapidcheck ]]; then
        say "installing RapidCheck in $vcpkg"
        [[ -d $vcpkg/.git ]] || git clone --quiet --depth 1 https://github.com/microsoft/vcpkg "$vcpkg" >&2
        (cd "$vcpkg" && ./bootstrap-vcpkg.sh -disableMetrics && ./vcpkg install "rapidcheck:$triplet") >&2 </dev/null
    fi
    export CMAKE_PREFIX_PATH="$vcpkg/installed/$triplet${CMAKE_PREFIX_PATH:+:$CMAKE_PREFIX_PATH}"
}

# Installs the Homebrew formulae that stand for the named Debian packages.
install_with_homebrew() {
    local package formula
    for package in "$@"; do
        case $package in
        cmake) formula=cmake ;;
        ninja-build) formula=ninja ;;
        pkg-config) formula=pkgconf ;;
        qt6-base-dev) formula=qtbase ;;
        qt6-svg-dev) formula=qtsvg ;;
        qt6-multimedia-dev) formula=qtmultimedia ;;
        qt6-l10n-tools) formula=qttools ;;
        qt6-translations-l10n) formula=qttranslations ;;
        librapidcheck-dev)
            install_rapidcheck_with_vcpkg
            continue
            ;;
        libbox2d-dev) formula=box2d ;;
        libyaml-dev) formula=libyaml ;;
        libbenchmark-dev) formula=google-benchmark ;;
        *) continue ;;
        esac
        brew list --versions "$formula" >/dev/null || brew install "$formula" >&2 </dev/null
    done
    export CMAKE_PREFIX_PATH="$(brew --prefix)${CMAKE_PREFIX_PATH:+:$CMAKE_PREFIX_PATH}"
}

# Installs those of the named Debian packages that are missing, or on a Mac their likes.
install_missing() {
    if [[ $(uname) == Darwin ]] && command -v brew >/dev/null; then
        install_with_homebrew "$@"
        return 0
    fi
    if ! command -v apt-get >/dev/null; then
        return 0
    fi
    local missing=() package sudo=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${Status}' "$package" 2>/dev/null) == *"ok installed"* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    say "installing ${missing[*]}"
    ((EUID == 0)) || sudo=(sudo)
    "${sudo[@]}" apt-get update -qq >&2 </dev/null
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        "${missing[@]}" >&2 </dev/null
}

# Configures with a preset and builds it. Further arguments go to the configure step.
build() {
    local preset=$1 log
    shift
    if ! log=$(cd "$root" && cmake --preset "$preset" "$@" 2>&1); then
        echo "$log" >&2
        say "this needs a C++20 compiler, CMake 3.22, Ninja, Qt 6.4 (Concurrent, Widgets, Svg, Test, and optionally"
        say "Multimedia and the Linguist tools), Box2D 2.4 or 3.1, libyaml and zlib; the tests also need"
        say "RapidCheck. docs/development/building.md has the steps for each system."
        exit 2
    fi
    (cd "$root" && cmake --build --preset "$preset" >&2 </dev/null)
}

# Every package has the web player. One that was built elsewhere can be named in $TILEWRIGHT_WEB_PLAYER.
provide_web_player() {
    if [[ -n ${TILEWRIGHT_WEB_PLAYER:-} ]]; then
        mkdir -p "$root/build/bin"
        cp "$TILEWRIGHT_WEB_PLAYER" "$root/build/bin/web-player.html"
    elif command -v apt-get >/dev/null; then
        "$root/scripts/build-web-player"
    else
        say "run scripts/build-web-player on Debian, and name the file that it makes in TILEWRIGHT_WEB_PLAYER."
        exit 2
    fi
}
