# shellcheck shell=bash
# What the checks of outside projects share.

set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/../../scripts/common.sh"

# Moves to a new folder outside the tree, $work, that goes when the script ends.
enter_work_folder() {
    work=$(mktemp -d -t 'facet consumer XXXXXX')
    trap 'chmod -R u+w "$work" && rm -rf "$work"' EXIT
    cd "$work" || exit
    export XDG_CACHE_HOME=$work/cache
}

# Moves an installed game to a read-only folder whose name is not ASCII, $game, for a player whose decimal mark is a
# comma and who has no tool on PATH.
hand_to_player() {
    game="$work/Spiele für 遊び"
    mv "$1" "$game"
    chmod -R a-w "$game"

    localedef -i de_DE -f UTF-8 "$work/de_DE.UTF-8"
    as_player=(env -i -C / PATH= "LOCPATH=$work" LC_ALL=de_DE.UTF-8 "XDG_CACHE_HOME=$work/player's cache")
    [[ $("${as_player[@]}" /usr/bin/locale decimal_point) == , ]] || fail "The locale has no decimal comma."
}

# run_as_player EXECUTABLE [ARGUMENT...]: runs a program of $game from another folder, and checks what it takes from
# the system and that it leaves its folder alone.
run_as_player() {
    local executable=$game/$1 before library file
    local system='^lib(c|m|dl|rt|pthread|stdc\+\+|gcc_s|GL|GLX|GLdispatch|OpenGL|EGL|vulkan|z|X[a-z0-9]+|xcb[a-z-]*|wayland-[a-z]+)\.so|^ld-linux'
    for file in "$executable" "$game"/lib/*; do
        for library in $(LC_ALL=C objdump -p "$file" | awk '$1 == "NEEDED" { print $2 }'); do
            [[ $library =~ $system ]] && continue
            LC_ALL=C ldd "$executable" | grep -F "$library => $game/lib/$library" >/dev/null ||
                fail "$file takes $library from the system."
        done
    done
    # Permissions do not bind root, so the folder is compared too.
    before=$(find "$game" -printf '%p %s %T@\n')
    "${as_player[@]}" "$executable" "${@:2}" || return
    [[ $(find "$game" -printf '%p %s %T@\n') == "$before" ]] || fail "The game wrote to its own folder."
}
