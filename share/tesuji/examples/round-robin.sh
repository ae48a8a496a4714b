#!/bin/sh
# round-robin.sh [-k] PICKER PICKER... <openings
# Plays each picker against each other one from every opening, and prints the standings.
# With -k the pickers are kept running between moves.
set -eu

keep=none
if [ "${1:-}" = -k ]; then
    keep=all
    shift
fi
if [ $# -lt 2 ]; then
    echo 'usage: round-robin.sh [-k] PICKER PICKER... <openings' >&2
    exit 2
fi

# Two commands may be equal, so the players are named by their numbers.
games=$(board-match --keep "$keep" --names "$(seq $# | paste -sd, -)" -f line -- "$@")
ratings=$(printf '%s\n' "$games" | board-rate -f tsv --cross)

# From the seventh field on, each is WINS-DRAWS-LOSSES against one opponent.
echo 'points  wins draws losses  picker'
printf '%s' "$ratings" | awk -F '\t' '
    BEGIN {
        for (i = 1; i < ARGC; i++) {
            command[i] = ARGV[i]
            gsub(/[\n\t]/, " ", command[i])
        }
        ARGC = 1
    }
    {
        wins = draws = losses = 0
        for (i = 7; i <= NF; i++) {
            split($i, count, "-")
            wins += count[1]
            draws += count[2]
            losses += count[3]
        }
        printf "%6.1f %5d %5d %6d  %s\n", wins + draws / 2, wins, draws, losses, command[$1]
    }' "$@" | LC_ALL=C sort -rn
