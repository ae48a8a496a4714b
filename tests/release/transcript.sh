#!/bin/sh
# transcript.sh FILE
# Runs each "$ command" of FILE in a copy of the files/ beside it, and writes it again with its output,
# and with "[status N]" unless that is 0. With a release first on PATH, this records its behaviour.
set -u
export LC_ALL=C
script=$(cd "$(dirname "$1")" && pwd)/${1##*/}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp -R "${script%/*}/files/." "$scratch"
cd "$scratch" || exit

sed -n 's/^\$ //p' "$script" | while IFS= read -r command; do
    printf '$ %s\n' "$command"
    sh -c "$command" 2>/dev/null </dev/null || echo "[status $?]"
done
