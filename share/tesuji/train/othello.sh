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

# starts UNIT: about 33 positions for each UNIT.
starts() {
    openings 8 "$(($1 / 100))" 1 2 3 4 5
    openings 8 "$1" 7 9 11 14 17 20 25 30 36
    openings 6 "$1" 5 7 8 9 11 13 15
    if [ "$round" -gt 1 ]; then
        openings 8 "$(($1 * 6))" 8 9 10 11 13 16 | close_ones
    fi
}

# train UNIT MEMORY PICKER-OPTION...: plays a round, and learns from the last MEMORY rounds.
train() {
    unit=$1 memory=$2
    shift 2
    if [ ! -e "$round.games" ]; then
        starts "$unit" >starts
        board-pick "$@" --plies all starts >part
        mv part "$round.games"
    fi
    if [ ! -e "$round.weights" ]; then
        echo "round $round" >&2
        set --
        while [ $# -lt "$memory" ]; do
            set -- "$@" "$((round - $#)).games"
        done
        board-learn "$@" >part
        mv part "$round.weights"
    fi
    weights=$round.weights round=$((round + 1))
}

round=0
train 1500 1 -s random --seed 1
train 1200 1 -d 1 --weights "$weights"
train 2000 1 -d 2 --weights "$weights"
train 4500 2 -d 2 --weights "$weights"
train 4500 2 -d 3 --weights "$weights"
train 4500 3 -d 4 --weights "$weights"
train 4500 3 -d 4 --weights "$weights"
cat "$weights"
