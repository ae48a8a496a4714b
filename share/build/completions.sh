#!/bin/sh
# completions.sh FOLDER PROGRAM...
# Writes the completions that each program makes from its option table. They are kept in the tree so
# that a cross build, which cannot run its programs, can install them.
set -eu
folder=$1
shift

rm -rf "$folder"
mkdir -p "$folder/bash" "$folder/zsh" "$folder/fish"
for program; do
    name=${program##*/}
    "$program" --completion bash >"$folder/bash/$name"
    "$program" --completion zsh >"$folder/zsh/_$name"
    "$program" --completion fish >"$folder/fish/$name.fish"
done
