#!/bin/sh
# Parts: start, stream.
# shellcheck source=tests/bench/lib.sh
. "$ROOT/tests/bench/lib.sh"

# milliseconds COMMAND: the median time of a command that is run with no shell.
milliseconds() {
    hyperfine -N --style none --warmup 20 --runs 300 --export-csv .times "$1" >/dev/null 2>&1
    awk -F, 'NR == 2 { printf "%.3f\n", 1000 * $4 }' .times
}

if part start; then
    for game in ttt othello gomoku gomoku:renju; do
        board-new $game --random-plies 4 --seed 1 >position
        ours=$(milliseconds 'board-pick -d 1 position')
        figure "board-pick -d 1, $game" "$ours" ms
        target '  times cat' "$(ratio "$ours" "$(milliseconds 'cat position')")" '<=' 5
    done
fi

if part stream; then
    for game in ttt othello gomoku; do
        board-new $game --random-plies 20 -n 1000 --seed 1 >few
        awk '{ line[NR] = $0 } END { for (i = 0; i < 1000000; i++) print line[i % NR + 1] }' few >many
        ours=$(seconds 'board-judge many')
        figure "board-judge, a million records of $game" "$ours" s
        target '  times awk' "$(ratio "$ours" "$(seconds "awk '{print \$3}' many")")" '<=' 10
        figure '  memory for a thousand records' "$(peak_mb 'board-judge few')" MB
        figure '  memory for a million' "$(peak_mb 'board-judge many')" MB
    done
fi
