# shellcheck shell=bash
# What the checks share.

set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/../scripts/common.sh"
cd "$root" || exit
compile_commands=build/lint/compile_commands.json

# Prints the version of a tool that scripts/packages prefers among those installed.
find_tool() {
    local name
    for name in $(list_packages lint | grep "^$1" | tr '|' ' '); do
        command -v "$name" && return
    done
    fail "$1 is not installed."
}

# Makes the compile commands, a unit to each folder, and the generated headers that they need.
make_compile_commands() {
    cmake --preset lint >/dev/null
    ninja -C build/lint -t targets rule CUSTOM_COMMAND | grep -E '^[^/].*\.(h|inc)$' | xargs ninja -C build/lint >/dev/null
}

# Prints the C++ files of ours that the commands compile, from the root of the project.
list_compiled_sources() {
    {
        jq -r '.[].file' "$compile_commands"
        jq -j '.[].file | select(test("/Unity/")) + "\u0000"' "$compile_commands" | xargs -0 sed -n 's/^#include "\(.*\)"/\1/p'
    } | while read -r file; do echo "${file#"$root/"}"; done | grep -v -e '^build/' -e '^/' | sort -u
}
