#!/bin/sh
# Parts: speed, time, memory, simple, hand-set, fours, pentazen, rapfi, rapfi-slow, release.
# GAMES (default 200) is the length of the matches against other programs.
# shellcheck source=tests/bench/lib.sh
. "$ROOT/tests/bench/lib.sh"

share=$ROOT/share/tesuji

# within NODES SCORE: keeps the positions that a search finds so nearly even.
within() {
    board-pick --nodes "$1" -p notes | awk -v most="$2" '{
        score = $0; sub(/.* score=/, "", score); score += 0
        if (score <= most && score >= -most) print $1, $2, $3 }'
}

# need_openings GAME: 100 balanced ones in a file of that name, from a seed that training does not use.
need_openings() {
    [ -e "$1" ] ||
        awk -v game="$1" -v size=15 -v number=1200 -v seed=7 -f "$share/train/gomoku-openings.awk" |
        within 200 150 | within 5000 100 | sed -n 1,100p >"$1"
}

# peer WHAT PERCENT GAME GAMES TIME THEIRS: programs keep back and leave unused different parts of
# their time, so the limits differ and the CPU times are compared.
peer() {
    need_openings "$3"
    versus "$1, $3" "$2" "$4" "board-pick -j 1 -t $5" "$6" <"$3"
    target "our CPU time over that of $1" "$(match_cpu_ratio 0)" '<=' 1
}

board-new gomoku --random-plies 2 --seed 1 >early

if part speed; then
    need_openings gomoku
    head -n 8 gomoku >eight
    for level in $(cpu_levels); do
        figure "the default budget, mean of 8 openings, TESUJI_CPU=$level" \
            "$(ratio "$(seconds "TESUJI_CPU=$level board-pick -j 1 eight")" 8)" s
    done
    for start in 'ttt:4 --size 5' 'ttt:6 --size 19'; do
        eval "board-new $start --random-plies 1 --seed 1" >position
        figure "the default budget, $start" "$(seconds 'board-pick position')" s
    done
fi

if part time; then
    board-new ttt:20 --size 26 --random-plies 300 --seed 1 >crowded
    for limit in 0.01 0.1 1; do
        for rest in early '-j 2 early' crowded; do
            target "seconds for -t $limit $rest" "$(seconds "board-pick -t $limit $rest" 1)" '<=' \
                "$(awk -v limit=$limit 'BEGIN { print 1.05 * limit + 0.01 }')"
        done
    done
fi

if part memory; then
    target 'MB with no options' "$(peak_mb 'board-pick early')" '<=' 256
    target 'MB with the largest default table' "$(peak_mb 'board-pick -d 14 early')" '<=' 256
    target 'MB with --hash 4M' "$(peak_mb 'board-pick -d 14 --hash 4M early')" '<=' 12
fi

if part simple; then
    need_openings gomoku
    versus greedy 98 100 board-pick 'board-pick -s greedy' <gomoku
    versus 'minimax -d 2' 98 100 board-pick 'board-pick -s minimax -d 2' <gomoku
fi

if part hand-set; then
    need_openings gomoku
    versus 'the hand-set weights' 64 100 'board-pick --nodes 10000' \
        "board-pick --nodes 10000 --weights '$share/gomoku-hand-set.weights'" <gomoku
fi

if part fours && given TESUJI_TEST_DATA 'a directory with gomoku/renju-vcf-from-games.tsv'; then
    awk -f "$ROOT/tests/cli/board/gomoku-problems.awk" "$TESUJI_TEST_DATA/gomoku/renju-vcf-from-games.tsv" >problems
    target 'of 97 wins by fours, scored as wins' \
        "$(board-pick -p notes problems | grep -cE ' (x .*score=|o .*score=-)29[0-9]{3} ')" '>=' 97
fi

if part pentazen && given PENTAZEN 'the path of PentaZen, built for 15x15'; then
    peer PentaZen 60 gomoku "${GAMES:-200}" 100ms "board-ask -t 150ms --pause 0 gomocup $PENTAZEN"
fi

classical='the path of Rapfi, set up with its classical weights'
if part rapfi && given RAPFI "$classical"; then
    for game in gomoku gomoku:standard gomoku:renju; do
        peer Rapfi 87 $game "${GAMES:-200}" 110ms "board-ask -t 130ms gomocup $RAPFI"
    done
fi

if part rapfi-slow && given RAPFI "$classical"; then
    peer Rapfi 80 gomoku 60 1s "board-ask -t 1030ms gomocup $RAPFI"
fi

if part release; then
    need_openings gomoku
    versus_release "${GAMES:-200}" 10ms gomoku
fi
