# shellcheck shell=bash
# What the checks share. Those that read the compile commands need build/release to have been built.

set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/../scripts/common.sh"
cd "$root" || exit
compile_commands=build/release/compile_commands.json

# Prints the version of a tool that scripts/packages prefers among those installed.
find_tool() {
    local name
    for name in $(list_packages lint | grep "^$1" | tr '|' ' '); do
        command -v "$name" && return
    done
    fail "$1 is not installed."
}

# Prints the C++ files of ours that the release build compiles, from the root of the project.
list_compiled_sources() {
    jq -r --arg root "$root/" '.[].file | select(startswith($root)) | ltrimstr($root)' "$compile_commands" |
        grep -v '^build/' | sort -u
}
