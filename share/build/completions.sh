#!/bin/sh
# completions.sh FOLDER PROGRAM...
# Writes the completions that each program makes from its option table.
set -eu
folder=$1
shift

rm -rf "$folder"
if ! "$1" --version >/dev/null 2>&1; then
    echo "No completions: $1 does not run here. Where it does, its --completion writes them." >&2
    exit 0
fi
mkdir -p "$folder/bash" "$folder/zsh" "$folder/fish"
for program; do
    name=${program##*/}
    "$program" --completion bash >"$folder/bash/$name"
    "$program" --completion zsh >"$folder/zsh/_$name"
    "$program" --completion fish >"$folder/fish/$name.fish"
done
