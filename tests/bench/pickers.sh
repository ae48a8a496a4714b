#!/bin/sh
# Parts: levels, plain, connect4, review, book. GAMES is the length of each match.
# ON, LEVELS and PLIES choose the games, the levels and the length of the openings for the first part.
# shellcheck source=tests/bench/lib.sh
. "$ROOT/tests/bench/lib.sh"

games=${GAMES:-200}

# share GAME PLIES A B: the first strategy's score in percent, from openings of so many random plies.
share() {
    board-new "$1" --random-plies "$2" -n $((games / 2)) --seed 7 |
        board-match --keep both "board-pick -j 1 --seed 1 -s $3" "board-pick -j 1 --seed 2 -s $4" 2>/dev/null |
        awk '{ turn = NR % 2 ? "x" : "o" } / result=draw/ { sum += 0.5 } $0 ~ " result=" turn { sum++ }
            END { printf "%.1f\n", 100 * sum / NR }'
}

if part levels; then
    for game in ${ON:-othello gomoku connect4}; do
        for level in ${LEVELS:-2 3 4 5 6 7 8 9 10}; do
            figure "$game, level $level against $((level - 1))" \
                "$(share "$game" "${PLIES:-2}" "level:$level" level:$((level - 1)))" %
        done
    done
fi

if part plain; then
    figure 'gomoku, level:1 against greedy' "$(share gomoku 2 level:1 greedy)" %
    figure 'connect4, mcts:2000 against safe:2,random' "$(share connect4 0 mcts:2000 safe:2,random)" %
    figure 'connect4, best against safe,random' "$(share connect4 0 best safe,random)" %
fi

if part connect4 && given PONS_SETS "the directory of Pascal Pons's Test_L3_R1 and Test_L2_R1"; then
    cat "$PONS_SETS/Test_L3_R1" "$PONS_SETS/Test_L2_R1" >answers
    cut -d ' ' -f 1 answers >positions
    figure 'board-solve --wld, 2,000 positions' \
        "$(seconds 'board-solve -g connect4 --wld -j 1 positions >solved' 1)" s
    figure '  right' "$(paste -d ' ' answers solved | awk '{
        score = length($1) % 2 ? -$2 : $2
        right += $0 ~ " value=" (score > 0 ? "x" : score < 0 ? "o" : "draw") } END { print right }')"
fi

if part review; then
    board-new othello -n 10 | board-pick -s level:8 --seed 1 --plies all >games
    head -n 1 games >game
    figure 'board-review, one Othello game' "$(seconds 'board-review game')" s
    figure '  memory' "$(peak_mb 'board-review game')" MB
    figure '  ten games, one thread' "$(seconds 'board-review -j 1 games' 1)" s
    figure '  memory' "$(peak_mb 'board-review -j 1 games')" MB
fi

if part book && given WTHOR 'the directory of the WTHOR database'; then
    figure "board-book, $(board-judge "$WTHOR"/*.wtb | wc -l) games" \
        "$(seconds "board-book --plies 20 '$WTHOR'/*.wtb")" s
    figure '  memory' "$(peak_mb "board-book '$WTHOR'/*.wtb >whole")" MB
    head -n 100000 whole >book
    board-new othello | board-put f5 >position
    for book in book whole; do
        figure "a move from a book of $(wc -l <$book) positions" \
            "$(seconds "board-pick -s book --book $book position" 5)" s
        figure '  memory' "$(peak_mb "board-pick -s book --book $book position")" MB
    done
fi
