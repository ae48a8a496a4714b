#!/bin/sh
# completions.sh DIRECTORY PROGRAM...
# Writes the completions that each program makes from its option table.
set -eu
directory=$1
shift

rm -rf "$directory"
if ! "$1" --version >/dev/null 2>&1; then
    echo "No completions: $1 does not run here. Where it does, its --completion writes them." >&2
    exit 0
fi
mkdir -p "$directory/bash" "$directory/zsh" "$directory/fish"
for program; do
    name=${program##*/}
    "$program" --completion bash >"$directory/bash/$name"
    "$program" --completion zsh >"$directory/zsh/_$name"
    "$program" --completion fish >"$directory/fish/$name.fish"
done
