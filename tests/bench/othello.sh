#!/bin/sh
# Parts: signature, clock, answers, solve, endgames, threads, paths, small, rhino, ntest, release.
# GAMES (default 400) is the length of the matches.
# shellcheck source=tests/bench/lib.sh
. "$ROOT/tests/bench/lib.sh"

data=${TESUJI_TEST_DATA:-}/othello
positions=$ROOT/tests/cli/board/othello-signature.txt

have_problems() {
    given TESUJI_TEST_DATA 'a folder with othello/fforum-*.obf'
}

nodes() {
    awk '{ sub(/.* nodes=/, ""); total += $1 } END { printf "%.0f\n", total }'
}

# check PROBLEMS SOLVED: a wrong answer ends the benchmark.
check() {
    awk -f "$ROOT/tests/cli/board/othello-answers.awk" "$1" "$2"
}

# Makes even openings of 12 random plies, a length that training does not start from.
need_openings() {
    [ -e openings ] ||
        board-new othello --random-plies 12 -n 4000 --seed 7 | cut -d ' ' -f 1-3 |
        board-pick -d 6 -p notes | grep -E ' score=-?[0-2] ' | cut -d ' ' -f 1-3 >openings
}

# against_zebra WHAT PROBLEMS SECONDS
against_zebra() {
    given SCRZEBRA 'the path of scrzebra, in the directory of its coeffs2.bin' || return 0
    board-convert -f obf "$2" | cut -d ';' -f 1 >script
    peer=$(seconds "cd '${SCRZEBRA%/*}' && '$SCRZEBRA' -n 1 -e 1 -line 1 -script '$PWD/script' '$PWD/out'" 1)
    figure "$1, Zebra" "$peer" s
    target "$1, times as fast as Zebra" "$(ratio "$peer" "$3")" '>=' 3.1
}

# against_ntest DEPTH PERCENT GAMES OUR-LIMITS: the self-test that NTest runs at its start is not
# counted as its CPU time.
against_ntest() {
    versus "NTest at depth $1" "$2" "$3" "board-pick -j 1 $4" "board-ask -d $1 nboard $NTEST" <openings
    echo quit | /usr/bin/time -f %U -o start sh -c "$NTEST" >/dev/null 2>&1
    target "our CPU time over NTest's" "$(match_cpu_ratio "$(cat start)")" '<=' 1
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
    against_zebra 'FFO 40 to 49' problems "$one"
fi

if part endgames; then
    one=$(seconds "board-solve -j1 '$ROOT/tests/bench/othello-endgames.txt' >solved" 1)
    figure '30 endgames, -j1' "$one" "s, $(nodes <solved) nodes"
    against_zebra '30 endgames' "$ROOT/tests/bench/othello-endgames.txt" "$one"
fi

if part threads && have_problems; then
    head -n 7 "$data/fforum-40-59.obf" >problems
    one=$(seconds 'board-solve -j1 problems' 1)
    target 'FFO 40 to 46, speed of -j2 over -j1' "$(ratio "$one" "$(seconds 'board-solve -j2 problems' 1)")" '>=' 1.7
    figure 'the same, one position at a time' \
        "$(ratio "$one" "$(seconds "while read -r line; do echo \"\$line\" | board-solve -j2; done <problems" 1)")"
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

if part rhino && given GTP_RHINO 'the path of gtp-rhino'; then
    need_openings
    versus gtp-rhino 90 "${GAMES:-400}" 'board-pick -d 6' "board-ask gtp $GTP_RHINO -b 0 -l 3" <openings
fi

if part ntest && given NTEST "a command that runs 'ntest x' in its directory, with no book and no contempt"; then
    need_openings
    against_ntest 8 68 "${GAMES:-400}" '-d 10 --nodes 45000'
    against_ntest 12 62 "${GAMES:-400}" '-d 14 --nodes 550000'
fi

if part release; then
    need_openings
    versus_release "${GAMES:-400}" 2ms openings
fi
