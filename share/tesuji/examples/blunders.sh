#!/bin/sh
# blunders.sh LOSS [OPTION...] < GAMES
# Lists the moves that lost at least LOSS points of score, as board-review sees it with those options.
set -e
loss=${1:?usage: blunders.sh LOSS [OPTION...] < GAMES}
shift

# A forced win scores more than this; see board-pick(1).
case "$*" in
*minimax* | *greedy*) won=900000000 ;;
*) won=20000 ;;
esac

# Apart from awk, so that an error ends the script. Status 1 is for a record with no moves.
review=$(board-review "$@" -f tsv) || [ $? = 1 ] || exit 2

printf '%s\n' "$review" | awk -F '\t' -v least="$loss" -v won="$won" '
    function said(score) {
        return score > won ? "x wins" : score < -won ? "o wins" : sprintf("%+d", score)
    }
    $2 == 1 { number = 0; before = $3 == "x" ? $7 + $6 : $7 - $6 }
    $4 != "pass" { number++ }
    $4 != $5 && $6 >= least + 0 {
        printf "game %d, move %d: %s played %s, not %s (%s, then %s)\n",
            $1, number, $3, $4, $5, said(before), said($7)
    }
    { before = $7 }'
