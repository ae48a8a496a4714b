#!/bin/sh
# usage: gomoku.sh DIRECTORY [PERCENT] >gomoku.weights
#
# Makes gomoku weights from nothing, by rounds of self-play with the programs on PATH.
# DIRECTORY keeps the games and each round's weights, so a run that was stopped can go on.
# PERCENT (default 100) scales the number of games.
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=share/tesuji/train/rounds.sh
. "$here/rounds.sh"

# openings GAME SIZE NUMBER SALT
openings() {
    awk -v game="$1" -v size="$2" -v number="$3" -v seed="$((seed * 10 + $4 + 100))" \
        -f "$here/gomoku-openings.awk"
}

# The kinds of start. Of NUMBER varied ones, about half are close.
varied() {
    tenth=$(($1 / 10 + 1)) seed=$2
    openings gomoku 15 "$((4 * tenth))" 0
    openings gomoku 20 "$tenth" 1
    openings gomoku:renju 15 "$((3 * tenth))" 2
    openings gomoku:standard 15 "$((2 * tenth))" 3
}

# Most random openings are lost for one side, and the games that matter are close.
close() {
    varied "$@" | board-pick -d 1 --weights "$weights" -p notes |
        awk '/ score=-?([12]?[0-9])?[0-9] / { print $1, $2, $3 }'
}

play varied 1 600 -s greedy,random --seed 1
learn 0
play varied 1 2000 --nodes 150 --weights "$weights"
learn 1
play close 2 3500 --nodes 250 --weights "$weights"
learn 2
play close 4 4000 --nodes 400 --weights "$weights"
learn 2
play close 8 3250 --nodes 500 --weights "$weights"
learn 3

play close 30 2000 --nodes 400 --weights "$weights"
learn 5 --weights "$weights" --epochs 3 --lambda 0.85
play close 40 2000 --nodes 400 --weights "$weights"
learn 6 --weights "$weights" --epochs 3 --lambda 0.85
play close 64 2000 --nodes 500 --weights "$weights"
learn 6 --weights "$weights" --epochs 3 --lambda 0.85
play close 75 2000 --nodes 600 --weights "$weights"
learn 7 --weights "$weights" --epochs 2 --lambda 0.85
play close 86 2000 --nodes 1000 --weights "$weights"
learn 6 --weights "$weights" --epochs 2 --lambda 0.92
cat "$weights"
