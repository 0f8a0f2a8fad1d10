# Shared by the other scripts: installing what is missing, and building.
# Whatever these functions print goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

program_packages=(g++ cmake ninja-build pkg-config qt6-base-dev qt6-tools-dev qt6-tools-dev-tools
    qt6-l10n-tools qt6-svg-dev qt6-multimedia-dev qt6-qpa-plugins qt6-translations-l10n libgl-dev
    libbox2d-dev libyaml-dev zlib1g-dev fonts-dejavu-core)
test_packages=(librapidcheck-dev libbenchmark-dev)

say() { echo "tilewright: $*" >&2; }

# Installs those of the named Debian packages that are missing.
install_missing() {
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
        say "this needs a C++20 compiler, CMake 3.22, Ninja, Qt 6.4 (Widgets, Svg, Test, and optionally"
        say "Multimedia and the Linguist tools), Box2D 2.4, libyaml and zlib; the tests also need"
        say "RapidCheck and Google Benchmark. docs/building.md has the steps for each system."
        exit 2
    fi
    (cd "$root" && cmake --build --preset "$preset" >&2 </dev/null)
}
