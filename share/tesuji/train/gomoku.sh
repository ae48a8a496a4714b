#!/bin/sh
# usage: gomoku.sh FOLDER [PERCENT] >gomoku.weights
#
# Makes gomoku weights from nothing, by rounds of self-play with the programs on PATH.
# FOLDER keeps each round's games and weights, so a run that was stopped can go on.
# PERCENT (default 100) scales the number of games.
set -eu
folder=${1:?usage: gomoku.sh FOLDER [PERCENT] >gomoku.weights}
percent=${2:-100}
here=$(cd "$(dirname "$0")" && pwd)
mkdir -p "$folder"
cd "$folder"

# openings NUMBER: of ten, six are freestyle, three renju and one standard.
openings() {
    tenth=$(($1 * percent / 1000 + 1))
    for kind in 'gomoku 15 5' 'gomoku 20 1' 'gomoku:renju 15 3' 'gomoku:standard 15 1'; do
        echo "$kind" | {
            read -r game size tenths
            awk -v game="$game" -v size="$size" -v number="$((tenths * tenth))" \
                -v seed="$((round * 1000 + size * 10 + tenths))" -f "$here/gomoku-openings.awk"
        }
    done
}

# Most random openings are lost for one side, and the games that matter are close.
close_ones() {
    board-pick -d 1 --weights "$weights" -p notes |
        awk '/ score=-?([12]?[0-9])?[0-9] / { print $1, $2, $3 }'
}

# train OPENINGS MEMORY PICKER-OPTION...: plays a round, and learns from the last MEMORY rounds.
train() {
    number=$1 memory=$2
    shift 2
    if [ ! -e "$round.games" ]; then
        openings "$number" | if [ "$round" -gt 1 ]; then close_ones; else cat; fi >starts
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
train 600 1 -s greedy,random --seed 1
train 2000 1 --nodes 150 --weights "$weights"
train 7000 1 --nodes 250 --weights "$weights"
train 16000 2 --nodes 400 --weights "$weights"
train 26000 2 --nodes 500 --weights "$weights"
cat "$weights"
