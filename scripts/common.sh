# shellcheck shell=bash
# What the scripts share. Nothing here writes to standard output, which belongs to the program that is run.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd -P)

fail() {
    echo "$*" >&2
    exit 1
}

# Prints the entries of scripts/packages in the given groups, one a line.
list_packages() {
    awk -v groups=" $* " 'NF && index(groups, " " $1 " ") { for (i = 2; i <= NF; ++i) print $i }' "$root/scripts/packages"
}

apt_get() {
    local as_root=()
    if ((EUID != 0)); then
        command -v sudo >/dev/null || fail "Installing packages needs root or sudo."
        as_root=(sudo)
    fi
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300 "$@" >&2 </dev/null
}

# Prints the first package of "a|b" that the system offers.
choose_package() {
    local name
    for name in ${1//|/ }; do
        if [[ $(LC_ALL=C apt-cache policy "$name") =~ Candidate:\ [0-9] ]]; then
            echo "$name"
            return
        fi
    done
    fail "No package ${1//|/ or } is on offer. The scripts need Debian 12, Ubuntu 24.04 (with universe) or later."
}

# Installs what the machine lacks of the given groups.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt, so the packages that scripts/packages lists are taken to be installed." >&2
        return
    fi
    local installed entry missing=() chosen=()
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n')
    for entry in $(list_packages "$@"); do
        grep -qxE "installed (${entry//+/\\+})" <<<"$installed" || missing+=("$entry")
    done
    ((${#missing[@]})) || return 0

    echo "Installing ${missing[*]}" >&2
    # One unreachable source fails the update, though the others may have all that is needed.
    apt_get update || true
    for entry in "${missing[@]}"; do
        chosen+=("$(choose_package "$entry")")
    done
    apt_get install -y --no-install-recommends "${chosen[@]}"
}

# build_release OPTION TARGET: builds the target in build/release, with the CMake option that declares it switched on.
build_release() {
    local option=$1 target=$2 folder=$root/build/release
    mkdir -p "$folder"
    (
        # Two scripts started at once take turns.
        flock 9
        if [[ ! -f $folder/build.ninja ]] || ! grep -qxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$folder/CMakeCache.txt"; then
            # Parts that were not asked for would need more packages, and a newer compiler's warning should stop no user.
            cmake -S "$root" --preset release --fresh -DFACET_WARNINGS_AS_ERRORS=OFF \
                -DFACET_BUILD_TESTS=OFF -DFACET_BUILD_BENCHMARKS=OFF "-D$option=ON"
        elif ! grep -qx "$option:BOOL=ON" "$folder/CMakeCache.txt"; then
            cmake "-D$option=ON" "$folder"
        fi
        cmake --build "$folder" --target "$target"
    ) >&2 </dev/null 9>"$folder/.lock"
}
