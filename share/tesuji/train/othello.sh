#!/bin/sh
# usage: othello.sh DIRECTORY [PERCENT] >othello.weights
#
# Makes Othello weights from nothing, by rounds of self-play with the programs on PATH.
# DIRECTORY keeps the games and each round's weights, so a run that was stopped can go on.
# PERCENT (default 100) scales the number of games.
# shellcheck source=share/tesuji/train/rounds.sh
. "$(dirname "$0")/rounds.sh"

# openings SIZE NUMBER PLIES...: NUMBER positions after each count of random plies. The moves are
# cut off, so that nothing is learnt from them.
openings() {
    size=$1 each=$2
    shift 2
    for plies; do
        board-new othello --size "$size" --random-plies "$plies" -n "$each" \
            --seed "$((seed * 100 + plies))"
    done | grep -v result= | cut -d ' ' -f 1-3
}

# Most random openings are lost for one side, and the games that matter are close.
close_ones() {
    board-pick -d 1 --weights "$weights" -p notes | grep -E ' score=-?[0-7] ' | cut -d ' ' -f 1-3
}

# The kinds of start. For each UNIT these two give about 33 positions, and 22 that are mostly close.
mixed() {
    seed=$2
    openings 8 "$(($1 / 100 + 1))" 1 2 3 4 5
    openings 8 "$1" 7 9 11 14 17 20 25 30 36
    openings 6 "$1" 5 7 8 9 11 13 15
    if [ "$round" -gt 1 ]; then
        openings 8 "$(($1 * 6))" 8 9 10 11 13 16 | close_ones
    fi
}

close() {
    seed=$2
    openings 8 "$(($1 / 100 + 1))" 2 3 4 5
    openings 8 "$1" 7 14 20
    openings 8 "$(($1 * 6))" 8 9 10 11 13 16 18 22 28 | close_ones
}

play mixed 1 1500 -s random --seed 1
learn 0
play mixed 1 1200 -d 1 --weights "$weights"
learn 1
play mixed 1 2000 -d 2 --weights "$weights"
learn 2
play mixed 3 1500 -d 2 --weights "$weights"
learn 2
play mixed 3 1500 -d 3 --weights "$weights"
learn 3

# Many quick games settle the rare patterns, and fewer deep ones give truer labels.
play mixed 8 1500 -d 2 --weights "$weights"
play close 4 425 -d 5 --weights "$weights"
learn 4
play close 6 500 -d 5 --weights "$weights"
learn 4

# The patterns stay as they are from here on, and the network learns from games that they never saw.
play close 23 500 -d 2 --weights "$weights"
learn 7 --weights "$weights" --epochs 1 --solve 8 --lambda 0.7
play close 23 200 -d 4 --weights "$weights"
learn 7 --weights "$weights" --epochs 1 --solve 8 --lambda 0.5
play close 2 200 -d 4 --weights "$weights"
learn 8 --weights "$weights" --solve 8
play close 141 200 -d 4 --weights "$weights"
learn 8 --weights "$weights" --solve 8
cat "$weights"
