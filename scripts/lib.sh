# Shared by the scripts: installing Debian or Ubuntu packages, and building.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# "a | b" is a package whose name differs between releases.
build_packages=(g++ cmake ninja-build ccache qt6-base-dev 'qt6-svg-dev | libqt6svg6-dev' libqt6opengl6-dev
    qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n qt6-qpa-plugins qt6-image-formats-plugins libqt6sql6-sqlite
    libgl-dev pkgconf libxkbcommon-x11-dev libwayland-dev libsdl2-dev libminizip-dev zlib1g-dev fonts-dejavu-core)
# Some tests start an X server of their own, with a screen reader, Weston, Mesa and other keyboard layouts.
test_packages=(python3 python3-pyatspi at-spi2-core dbus orca openbox xvfb xauth xdotool x11-xkb-utils libgl1-mesa-dri weston
    qt6-wayland libxcb-xtest0-dev)

need_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian or Ubuntu, so nothing is installed. Make sure that you have the equivalents of:" >&2
        printf '  %s\n' "$@" >&2
        return
    fi

    local installed wanted missing=()
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides}\n' | sed -n 's/^installed //p' | tr -s ' ,' '\n')
    for wanted in "$@"; do
        grep -qxFf <(tr -s ' |' '\n' <<<"$wanted") <<<"$installed" || missing+=("$wanted")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing: ${missing[*]}" >&2
    local as_root=()
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "sudo is missing. As root, run: apt-get satisfy ${missing[*]@Q}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq >&2 || echo "Some package lists could not be updated; trying with the others." >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get satisfy -qq -y --no-install-recommends "${missing[@]}" >&2
    # CMake leaves out the sound, or the tests that need an X server, if it was configured without their packages.
    has_installed=true
}

# build PRESET [TARGET...]. It writes to standard error only, which leaves standard output to the program.
build() {
    local preset=$1 werror=${RECRE_WERROR:-OFF}
    shift
    (
        cd "$root"
        if [[ -v has_installed || ! -f build/$preset/build.ninja ]] ||
            ! grep -qx "RECRE_WERROR:BOOL=$werror" "build/$preset/CMakeCache.txt"; then
            cmake --preset "$preset" -DRECRE_WERROR="$werror" --log-level=NOTICE || exit
        fi
        cmake --build --preset "$preset" --parallel "$(cores)" ${1+--target "$@"}
    ) >&2
}

cores() {
    nproc 2>/dev/null || getconf _NPROCESSORS_ONLN
}
