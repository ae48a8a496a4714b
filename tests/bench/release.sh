#!/bin/sh
# Parts: words, mazes, queens, boards. Times each job beside an earlier release, in turns.
# shellcheck source=tests/bench/lib.sh
. "$ROOT/tests/bench/lib.sh"

given RELEASE_BIN "the bin directory of an earlier release's build" || exit 0

beside() {
    rm -f ours theirs
    for _ in $(seq "${RUNS:-5}"); do
        seconds "$1" 1 >>ours
        seconds "export TESUJI_SHARE='$RELEASE_BIN/../share/tesuji' PATH='$RELEASE_BIN':\$PATH; $1" 1 >>theirs
    done
    target "$1" "$(ratio "$(sort -n ours | head -n 1)" "$(sort -n theirs | head -n 1)")" '<=' 1.05
}

if part words && given WORDS_PROSE 'a large text' && given WORDS_CODE 'much C in one file'; then
    ln -s "$WORDS_PROSE" prose
    ln -s "$WORDS_CODE" code.c
    beside 'wordfreq -j1 prose'
    beside 'wordfreq -j1 -w ident code.c'
    beside 'wordfreq -j1 --part code code.c'
    beside 'lineindex -j1 code.c'
fi

if part mazes; then
    maze-gen 5000x5000 --seed 1 >large
    beside 'maze-solve large'
    beside 'maze-gen 2000x2000 --seed 1'
    beside 'maze-gen 3000x3000 -a eller --seed 1'
fi

if part queens; then
    beside 'queens --count -j1 17'
    beside 'queens --random -f columns --seed 1 2000000'
fi

if part boards; then
    board-new othello --random-plies 20 -n 200000 --seed 1 >records
    board-new othello --random-plies 42 -n 10 --seed 1 >endgames
    board-new gomoku --random-plies 6 -n 5 --seed 1 >stones
    beside 'board-judge records'
    beside 'board-new othello | board-moves --perft 10'
    beside 'board-solve -j1 endgames'
    beside 'board-pick -j1 -s minimax -d 3 stones'
    beside 'board-new ttt:4 --size 5x5 | board-solve -j1'
fi
