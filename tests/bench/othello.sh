#!/bin/sh
# Parts: signature, clock, answers, solve, paths, small, rhino, ntest.
# shellcheck source=tests/bench/lib.sh
. "$ROOT/tests/bench/lib.sh"

data=${TESUJI_TEST_DATA:-}/othello
positions=$ROOT/tests/cli/board/othello-signature.txt

have_problems() {
    given TESUJI_TEST_DATA 'a folder with othello/fforum-*.obf and othello/xot-300.txt'
}

nodes() {
    awk '{ sub(/.* nodes=/, ""); total += $1 } END { printf "%.0f\n", total }'
}

# check PROBLEMS SOLVED: a wrong answer ends the benchmark.
check() {
    awk -f "$ROOT/tests/cli/board/othello-answers.awk" "$1" "$2"
}

# match WHAT GAMES OURS THEIRS PERCENT: plays the openings, and leaves the report in `score`.
match() {
    board-match --keep both --timeout 0 -n "$2" "$3" "$4" <"$data/xot-300.txt" 2>score >games
    cat score
    target "percent against $1" "$(sed -n 's/^Games:.* score \(.*\)%/\1/p' score)" '>=' "$5"
}

# cpu A|B: that player's seconds in the last match.
cpu() {
    sed -n "s/^CPU:.* $1 \([0-9.]*\) s.*/\1/p" score
}

if part signature; then
    figure 'nodes of board-solve' "$(board-solve "$positions" | nodes)"
    figure 'nodes of board-pick -d 9' "$(board-pick -d 9 -p notes "$positions" | nodes)"
fi

if part clock; then
    board-new othello --random-plies 20 --seed 1 >middle
    for ms in 10 100 1000; do
        target "seconds of board-pick -t ${ms}ms" "$(seconds "board-pick -t ${ms}ms middle")" '<=' \
            "$(awk -v ms="$ms" 'BEGIN { print (ms * 1.05 + 10) / 1000 }')"
    done
    figure 'board-pick with no limit' "$(seconds 'board-pick middle')" s
fi

if part answers && have_problems; then
    for problems in "$data"/fforum-*.obf; do
        board-solve "$problems" >solved
        figure "${problems##*/}" "$(check "$problems" solved)"
        check "$problems" solved >/dev/null
    done
fi

if part solve && have_problems; then
    head -n 10 "$data/fforum-40-59.obf" >problems
    /usr/bin/time -f '%e %M' -o usage board-solve -j1 problems >solved
    check problems solved
    read -r one kilobytes <usage
    figure 'FFO 40 to 49, -j1' "$one" "s, $(nodes <solved) nodes"
    target 'peak memory, MB' "$((kilobytes * 1024 / 1000000))" '<=' 512
    target 'speed of -j2 over -j1' "$(ratio "$one" "$(seconds 'board-solve -j2 problems' 1)")" '>=' 1.7
    figure 'the same, one position at a time' \
        "$(ratio "$one" "$(seconds "while read -r line; do echo \"\$line\" | board-solve -j2; done <problems" 1)")"
    if given SCRZEBRA 'the path of scrzebra, in the folder of its coeffs2.bin'; then
        cut -d ';' -f 1 problems >script
        peer=$(seconds "cd '${SCRZEBRA%/*}' && '$SCRZEBRA' -n 1 -e 1 -line 1 -script '$PWD/script' '$PWD/out'" 1)
        figure Zebra "$peer" s
        target "our time over Zebra's" "$(ratio "$one" "$peer")" '<=' 0.5
    fi
fi

if part paths && have_problems; then
    head -n 5 "$data/fforum-40-59.obf" >problems
    for cpu in $(cpu_levels); do
        figure "FFO 40 to 44, -j1, TESUJI_CPU=$cpu" "$(seconds "TESUJI_CPU=$cpu board-solve -j1 problems" 1)" s
    done
fi

if part small; then
    ours=$(seconds 'board-new othello --size 6 | board-solve -j1 | grep " score=-4 "' 1)
    figure '6x6 from the start, score=-4, -j1' "$ours" s
    if given REVERSI_ORACLE "a command that solves 6x6 with 6x6-reversi-oracle's search"; then
        peer=$(seconds "$REVERSI_ORACLE" 1)
        figure 6x6-reversi-oracle "$peer" s
        target 'our time over its time' "$(ratio "$ours" "$peer")" '<=' 1
    fi
fi

if part rhino && have_problems && given GTP_RHINO 'the path of gtp-rhino'; then
    match gtp-rhino 200 'board-pick -d 6' "board-ask gtp $GTP_RHINO -b 0 -l 3" 90
fi

if part ntest && have_problems && given NTEST "a command that runs 'ntest x' in its folder"; then
    match NTest 400 'board-pick -d 9' "board-ask -d 8 nboard $NTEST" 55
    target "our CPU time over NTest's" "$(ratio "$(cpu A)" "$(cpu B)")" '<=' 1
fi
