#!/bin/sh
# usage: othello.sh FOLDER [PERCENT] >othello.weights
#
# Makes Othello weights from nothing, by rounds of self-play with the programs on PATH.
# FOLDER keeps each round's games and weights, so a run that was stopped can go on.
# PERCENT (default 100) scales the number of games.
set -eu
folder=${1:?usage: othello.sh FOLDER [PERCENT] >othello.weights}
percent=${2:-100}
mkdir -p "$folder"
cd "$folder"

# openings SIZE NUMBER PLIES...: NUMBER positions after each count of random plies. The moves are
# cut off, so that nothing is learnt from them.
openings() {
    size=$1 number=$(($2 * percent / 100 + 1))
    shift 2
    for plies; do
        board-new othello --size "$size" --random-plies "$plies" -n "$number" \
            --seed "$((round * 100 + plies))"
    done | grep -v result= | cut -d ' ' -f 1-3
}

# Most random openings are lost for one side, and the games that matter are close.
close_ones() {
    board-pick -d 1 --weights "$weights" -p notes | grep -E ' score=-?[0-7] ' | cut -d ' ' -f 1-3
}

# mixed_starts UNIT: about 33 positions for each UNIT.
mixed_starts() {
    openings 8 "$(($1 / 100))" 1 2 3 4 5
    openings 8 "$1" 7 9 11 14 17 20 25 30 36
    openings 6 "$1" 5 7 8 9 11 13 15
    if [ "$round" -gt 1 ]; then
        openings 8 "$(($1 * 6))" 8 9 10 11 13 16 | close_ones
    fi
}

# close_starts UNIT: about 22 positions for each UNIT, all 8x8 and most of them close.
close_starts() {
    openings 8 "$(($1 / 100))" 2 3 4 5
    openings 8 "$1" 7 14 20
    openings 8 "$(($1 * 6))" 8 9 10 11 13 16 18 22 28 | close_ones
}

# play KIND UNIT PICKER-OPTION...: this round's games from one kind of start.
play() {
    kind=$1 unit=$2
    shift 2
    [ ! -e "$round.$kind" ] || return 0
    "${kind}_starts" "$unit" >starts
    board-pick "$@" --plies all starts >part
    mv part "$round.$kind"
}

# learn GAMES...: ends the round with new weights.
learn() {
    weights=$round.weights
    if [ ! -e "$weights" ]; then
        echo "round $round" >&2
        board-learn "$@" >part
        mv part "$weights"
    fi
    round=$((round + 1))
}

round=0
play mixed 1500 -s random --seed 1
learn 0.mixed
play mixed 1200 -d 1 --weights "$weights"
learn 1.mixed
play mixed 2000 -d 2 --weights "$weights"
learn 2.mixed
play mixed 4500 -d 2 --weights "$weights"
learn 3.mixed 2.mixed
play mixed 4500 -d 3 --weights "$weights"
learn 4.mixed 3.mixed

# Many quick games settle the rare patterns, and fewer deep ones give truer labels.
play mixed 12000 -d 2 --weights "$weights"
play close 1700 -d 5 --weights "$weights"
learn 5.close 4.mixed
play close 1500 -d 5 --weights "$weights"
round=7
play close 1500 -d 5 --weights "$weights"
learn 4.mixed 5.mixed 5.close 6.close 7.close
cat "$weights"
