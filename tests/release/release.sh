#!/bin/sh
# Each folder here is a release: files that it wrote, and for each program commands with the output and
# exit status that it gave. They hold nothing that tesuji(7) calls free to change, and are never edited.
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"

for script in "$ROOT"/tests/release/*/*.txt; do
    prints "${script#"$ROOT"/tests/}" \
        "sh '$ROOT/tests/release/transcript.sh' '$script' | diff -a '$script' -" ''
done

# The weights that a release shipped are too large to keep twice.
for file in "$ROOT"/tests/release/*/commit; do
    commit=$(cat "$file")
    if ! git -C "$ROOT" cat-file -e "$commit" 2>/dev/null; then
        skip "the weights shipped with $commit: no git history"
        continue
    fi
    for pair in othello:othello gomoku:gomoku gomoku:gomoku-hand-set; do
        git -C "$ROOT" show "$commit:share/tesuji/${pair#*:}.weights" >shipped
        prints "${pair#*:}.weights of $commit" "board-new ${pair%:*} --random-plies 6 --seed 1 |
            board-pick -d 2 --weights shipped -p move | grep -c '^[a-o][0-9]*\$'" 1
    done
done
