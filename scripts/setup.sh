# Sourced by the other scripts: installs missing Debian or Ubuntu packages, and builds.

build_packages=(build-essential ninja-build ccache mold qt6-base-dev qt6-svg-dev qt6-qpa-plugins libgl-dev
                nlohmann-json3-dev libpcg-cpp-dev librapidcheck-dev fonts-inter help2man)

install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu. Undercroft needs your system's equivalents of: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Builds the named targets of the release preset, or all of them.
build_release() (
    cd "$(dirname "${BASH_SOURCE[0]}")/.."
    [[ -f build/release/build.ninja ]] || cmake --preset release
    cmake --build --preset release --target "${@:-all}"
)
