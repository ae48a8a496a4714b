#!/bin/sh
# Parts: forms, small.
# shellcheck source=tests/bench/lib.sh
. "$ROOT/tests/bench/lib.sh"

if part forms; then
    for form in block posts box; do maze-gen 1500 -f $form --seed 1 >$form.txt; done
    tr '# ' 10 <block.txt | sed 's/./&,/g; s/,$//' >csv.txt
    blocks=$(seconds 'maze-solve block.txt' 5)
    figure '1500x1500 cells as blocks' "$blocks" s
    for form in posts box csv; do
        time=$(seconds "maze-solve $form.txt" 5)
        figure "the same as $form" "$time" s
        target 'times as long as blocks' "$(ratio "$time" "$blocks")" '<=' 3
    done
fi

if part small; then
    maze-gen 20x10 --seed 1 >maze
    ours=$(seconds "for i in $(seq 500 | xargs); do maze-solve maze; done")
    theirs=$(seconds "for i in $(seq 500 | xargs); do cat maze; done")
    figure 'a maze of 20x10 cells, 500 times: maze-solve' "$ours" s
    figure 'the same: cat' "$theirs" s
    target 'times as long as cat' "$(ratio "$ours" "$theirs")" '<=' 2
fi
