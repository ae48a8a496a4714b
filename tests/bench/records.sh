#!/bin/sh
# Parts: formats, wthor.
# shellcheck source=tests/bench/lib.sh
. "$ROOT/tests/bench/lib.sh"

if part formats; then
    board-new othello --random-plies 200 -n 20000 --seed 1 >games
    for format in line json moves pgn sgf ggf; do
        board-convert -f $format games >saved
        figure "20,000 games of Othello, written as $format" "$(seconds "board-convert -f $format games")" s
        figure '  read and checked' "$(seconds 'board-moves --count saved')" s
    done
fi

if part wthor && given WTHOR "a directory with WTHOR's .wtb files and WTH.JOU"; then
    figure 'games' "$(board-judge "$WTHOR"/*.wtb | wc -l)"
    figure 'read and checked by board-judge' "$(seconds "board-judge '$WTHOR'/*.wtb")" s
    figure '  memory' "$(peak_mb "board-judge '$WTHOR'/*.wtb")" MB
    figure 'written as PGN' "$(seconds "board-convert -f pgn '$WTHOR'/*.wtb")" s
fi
