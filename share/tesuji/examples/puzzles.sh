#!/bin/sh
# puzzles.sh GAMES [GAME [OPTION...]]
# Mines puzzles from that many games of self-play, and writes them, the shortest first. A puzzle is
# the first position of a game in which the side to move is shown to win, in 5 plies or more.
# GAME is gomoku by default; the options go to board-new, as --size 11 or --seed 1.
set -e
count=${1:?usage: puzzles.sh GAMES [GAME [OPTION...]]}
shift
[ $# -gt 0 ] || set -- gomoku

# In steps, so that a failure of any program ends the script. Status 1 is only "nothing solved".
openings=$(board-new --random-plies 4 --number "$count" "$@")
games=$(printf '%s\n' "$openings" | awk '{ print $0, "game=" NR }' |
    board-pick --nodes 2000 --plies all --each)
solved=$(printf '%s\n' "$games" | board-solve --threats all --nodes 10000) || [ $? = 1 ]

printf '%s\n' "$solved" | awk '
    {
        split("", note)
        for (i = 4; i <= NF; i++)
            note[substr($i, 1, index($i, "=") - 1)] = substr($i, index($i, "=") + 1)
    }
    note["value"] == $3 && note["plies"] + 0 >= 5 && !mined[note["game"]]++ {
        print note["plies"], $1, $2, $3, "value=" note["value"], "plies=" note["plies"],
            "best=" note["best"], "pv=" note["pv"]
    }' | sort -n | cut -d ' ' -f 2-
