#!/bin/sh
# Parts: referee, ratings, rhino, ntest, pentazen, manager.
# shellcheck source=tests/bench/lib.sh
. "$ROOT/tests/bench/lib.sh"

random='board-pick -s random'

plies() {
    awk '{ sub(/.* moves=/, ""); total += split($1, moves, ",") } END { print total }' games
}

# rate GAME GAMES OPTIONS: times one match, and prints its plies a second.
rate() {
    board-new "$1" >openings
    elapsed=$(seconds "board-match -n $2 $3 '$random' '$random' <openings >games" 1)
    awk -v plies="$(plies)" -v elapsed="$elapsed" 'BEGIN { printf "%d\n", plies / elapsed }'
}

# versus WHAT OURS THEIRS: plays the openings, and shows the score and the forfeits.
versus() {
    board-match --keep both "$2" "$3" <openings 2>score >games
    grep -E '^(Games|CPU):' score
    figure "forfeits against $1" "$(awk '/ forfeit=/ { n++ } END { print n + 0 }' games)"
}

if part referee; then
    for match in ttt:8000 othello:1000 gomoku:500; do
        for jobs in 1 2; do
            figure "plies a second, ${match%:*}, --keep both -j $jobs" \
                "$(rate "${match%:*}" "${match#*:}" "--keep both -j $jobs")"
        done
    done
    figure 'plies a second, othello, a process a move, -j 1' "$(rate othello 10 '-j 1')"
fi

# tournament GAMES PLAYERS REACH: whole Othello games between players of known strength, who are
# named by their Elo. Opponents are at most REACH places apart in the order of strength.
tournament() {
    board-new othello --random-plies 200 -n 300 --seed 1 | awk -v games="$1" -v players="$2" -v reach="$3" '
        { result = $NF; pool[result, count[result]++] = $0 }
        function elo(player) { return 1000 * (player / (players - 1) - 0.5) }
        END {
            srand(1)
            while (games > 0) {
                x = int(players * rand())
                o = x + int((2 * reach + 1) * rand()) - reach
                if (o < 0 || o >= players || o == x)
                    continue
                result = rand() < 1 / (1 + 10 ^ ((elo(o) - elo(x)) / 400)) ? "result=x" : "result=o"
                printf "%s x=%.3f o=%.3f\n", pool[result, int(count[result] * rand())], elo(x), elo(o)
                games--
            }
        }' >games
}

if part ratings; then
    for shape in 100000:3000:3000 100000:3000:300 100000:3000:30 1000000:30000:30000; do
        IFS=: read -r games players reach <<END
$shape
END
        tournament "$games" "$players" "$reach"
        what="$games games, $players names, $reach apart"
        figure "board-rate, $what" "$(seconds 'board-rate -f tsv games >ratings' 1)" s
        figure '    memory' "$(peak_mb 'board-rate games 2>&1')" MB
        figure '    intervals that hold the truth' \
            "$(awk '{ held += $5 <= $1 && $1 <= $6 } END { printf "%.1f\n", 100 * held / NR }' ratings)" %
    done
fi

if part rhino && given GTP_RHINO 'the path of gtp-rhino'; then
    board-new othello --random-plies 6 -n 50 --seed 1 >openings
    versus gtp-rhino 'board-pick -d 2' "board-ask gtp $GTP_RHINO -b 0 -l 1"
fi

if part ntest && given NTEST "a command that runs 'ntest x' in its folder"; then
    board-new othello --random-plies 6 -n 50 --seed 1 >openings
    versus NTest 'board-pick -d 2' "board-ask -d 2 nboard $NTEST"
fi

if part pentazen && given PENTAZEN 'the path of PentaZen, built for 15x15'; then
    for game in gomoku gomoku:standard; do
        board-new $game --random-plies 4 -n 5 --seed 1
    done >openings
    versus PentaZen 'board-pick -t 20ms' "board-ask -t 100ms gomocup $PENTAZEN"
fi

if part manager && given C_GOMOKU_CLI 'the path of c-gomoku-cli'; then
    brain=$(command -v pbrain-tesuji)
    for setup in 20:0 15:1 15:4; do
        "$C_GOMOKU_CLI" -each "cmd=$brain" tc=5/0.05 -engine name=one -engine name=two -games 4 \
            -boardsize "${setup%:*}" -rule "${setup#*:}" >>log 2>&1
    done
    figure 'games of pbrain-tesuji under c-gomoku-cli' "$(grep -c 'Finished game' log)"
    figure 'of those, lost by a fault' \
        "$(awk '/Finished game/ && !/five|fullfilled/ { n++ } END { print n + 0 }' log)"
fi
