#!/bin/sh
# blunders.sh LOSS [OPTION...] < GAMES
# Lists the moves that lost at least LOSS points of score, as board-pick sees it with those options.
# A move's loss is how far the score fell, for its player, from the position before to that after.
set -e
loss=${1:?usage: blunders.sh LOSS [OPTION...] < GAMES}
shift

# In steps, so that a failure of either program ends the script.
positions=$(board-convert --each -f line)
notes=$(printf '%s\n' "$positions" | board-pick -p notes "$@")

printf '%s\n' "$notes" | awk -v least="$loss" '
    BEGIN { won = 900000000 } # A forced win scores more; a slower one is no blunder.

    # board-pick gives no score where the game is over.
    function final_score(    rows, x, o, empty) {
        if ($1 != "othello")
            return note["result"] == "x" ? won : note["result"] == "o" ? -won : 0
        rows = $2
        x = gsub(/x/, "", rows); o = gsub(/o/, "", rows); empty = gsub(/\./, "", rows)
        return x > o ? x - o + empty : x < o ? x - o - empty : 0
    }
    function said(score) {
        return score == won ? "x wins" : score == -won ? "o wins" : sprintf("%+d", score)
    }
    {
        split("", note)
        for (i = 4; i <= NF; i++)
            note[substr($i, 1, index($i, "=") - 1)] = substr($i, index($i, "=") + 1)
        score = "score" in note ? note["score"] + 0 : final_score()
        score = score > won ? won : score < -won ? -won : score
    }
    played == "" { game++; number = 0 }
    played != "" && played != "pass" {
        number++
        if (played != best && (side == "x" ? before - score : score - before) >= least + 0)
            printf "game %d, move %d: %s played %s, not %s (%s, then %s)\n",
                game, number, side, played, best, said(before), said(score)
    }
    { played = note["next"]; best = note["best"]; side = $3; before = score }'
