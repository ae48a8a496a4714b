#!/bin/sh
# Parts: speed, time, memory, simple, hand-set, pentazen, rapfi.
# GAMES (default 400) is the length of the matches against the two peers.
# shellcheck source=tests/bench/lib.sh
. "$ROOT/tests/bench/lib.sh"

share=$ROOT/share/tesuji

# within NODES SCORE: keeps the positions that a search finds so nearly even.
within() {
    board-pick --nodes "$1" -p notes | awk -v most="$2" '{
        score = $0; sub(/.* score=/, "", score); score += 0
        if (score <= most && score >= -most) print $1, $2, $3 }'
}

# Makes 200 balanced openings, from a seed that training does not use.
need_openings() {
    [ -e openings ] ||
        awk -v game=gomoku -v size=15 -v number=2000 -v seed=7 -f "$share/train/gomoku-openings.awk" |
        within 200 150 | within 20000 100 | sed -n 1,200p >openings
}

# versus WHAT PERCENT GAMES OURS THEIRS
versus() {
    need_openings
    board-match --keep both -n "$3" "$4" "$5" <openings 2>score >games
    grep -E '^(Games|Elo|CPU):' score
    target "score against $1, %" "$(sed -n 's/^Games:.* score \(.*\)%.*/\1/p' score)" '>=' "$2"
}

# peer WHAT PERCENT THEIRS: each peer keeps back some of its time, so it is given that
# much more.
peer() {
    versus "$1" "$2" "${GAMES:-400}" 'board-pick -t 100ms' "$3"
    target "our CPU time over that of $1" \
        "$(awk '/^CPU:/ { printf "%.2f\n", $3 / $10 }' score)" '<=' 1
    target 'forfeits' "$(awk '/ forfeit=/ { n++ } END { print n + 0 }' games)" '<=' 0
}

board-new gomoku --random-plies 2 --seed 1 >early

if part speed; then
    need_openings
    head -n 8 openings >eight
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
    versus greedy 98 100 board-pick 'board-pick -s greedy'
    versus 'minimax -d 2' 98 100 board-pick 'board-pick -s minimax -d 2'
fi

if part hand-set; then
    versus 'the hand-set weights' 64 100 'board-pick --nodes 10000' \
        "board-pick --nodes 10000 --weights '$share/gomoku-hand-set.weights'"
    target 'Elo over the hand-set weights' "$(awk '/^Elo:/ { print $2 }' score)" '>=' 100
fi

if part pentazen && given PENTAZEN 'the path of PentaZen, built for 15x15'; then
    peer PentaZen 60 "board-ask -t 150ms --pause 0 gomocup $PENTAZEN"
fi

if part rapfi && given RAPFI 'the path of Rapfi, set up with its classical weights'; then
    peer Rapfi 45 "board-ask -t 130ms gomocup $RAPFI"
fi
