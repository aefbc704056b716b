# Shared by the scripts: installing Debian or Ubuntu packages, and building.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# The CMake files of qt6-speech-dev need those of qt6-declarative-dev.
build_packages=(g++ cmake ninja-build ccache qt6-base-dev qt6-svg-dev qt6-speech-dev qt6-declarative-dev
    qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n qt6-qpa-plugins qt6-image-formats-plugins libqt6sql6-sqlite
    libgl-dev pkgconf libxkbcommon-x11-dev libwayland-dev libsdl2-dev libminizip-dev librevenge-dev zlib1g-dev fonts-dejavu-core)
# Some tests start an X server of their own, with a screen reader, Weston and other keyboard layouts.
test_packages=(python3 python3-jsonschema python3-pyatspi at-spi2-core dbus orca openbox xvfb xauth xdotool x11-xkb-utils weston
    qt6-wayland libxcb-xtest0-dev fonts-noto-core fonts-liberation qt6-speech-speechd-plugin speech-dispatcher)

require_recent_qt() {
    local needed offered
    needed=$(sed -n 's/^find_package(Qt6 \([0-9.]*\) .*/\1/p' "$root/CMakeLists.txt")
    offered=$(LC_ALL=C apt-cache policy qt6-base-dev | sed -n 's/^ *Candidate: \([0-9]\)/\1/p')
    dpkg --compare-versions "${offered:-0}" ge "$needed" && return
    echo "Récré needs Qt $needed or later, as in Debian 12 or Ubuntu 24.04, and this system offers ${offered:-no Qt 6}." \
        "Nothing was installed." >&2
    return 1
}

need_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian or Ubuntu, so nothing is installed. Make sure that you have the equivalents of:" >&2
        printf '  %s\n' "$@" >&2
        return
    fi

    local installed wanted missing=()
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides}\n' | sed -n 's/^installed //p' | tr -s ' ,' '\n')
    for wanted in "$@"; do
        grep -qxF "$wanted" <<<"$installed" || missing+=("$wanted")
    done
    ((${#missing[@]} > 0)) || return 0

    local as_root=()
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "sudo is missing. As root, run: apt-get satisfy ${missing[*]@Q}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq >&2 || echo "Some package lists could not be updated; trying with the others." >&2
    require_recent_qt || return
    echo "Installing: ${missing[*]}" >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get satisfy -qq -y --no-install-recommends "${missing[@]}" >&2
    # CMake leaves out the sound if it was configured without SDL2.
    has_installed=true
}

# build PRESET [TARGET...]. It writes to standard error only, which leaves standard output to the program.
# With `testing=OFF`, a new build folder is configured without the tests, which is quicker.
build() {
    local preset=$1 options=("RECRE_WERROR:BOOL=${RECRE_WERROR:-OFF}") option is_stale=${has_installed-}
    local cache=$root/build/$preset/CMakeCache.txt
    shift
    [[ ${testing-} == OFF && -f $cache ]] || options+=("BUILD_TESTING:BOOL=${testing:-ON}")
    for option in "${options[@]}"; do
        grep -sqx "$option" "$cache" || is_stale=true
    done
    (
        cd "$root"
        if [[ $is_stale || ! -f build/$preset/build.ninja ]]; then
            cmake --preset "$preset" "${options[@]/#/-D}" --log-level=NOTICE || exit
        fi
        cmake --build --preset "$preset" --parallel "$(cores)" ${1+--target "$@"}
    ) >&2
}

cores() {
    nproc 2>/dev/null || getconf _NPROCESSORS_ONLN
}
