#!/bin/sh
# play-out.sh [GAME [OPTION...]]
# Plays a game to its end between two pickers, one process a move, and shows the final board.
set -e
[ $# -gt 0 ] || set -- othello

b=$(board-new "$@")
until echo "$b" | board-judge -q; do
    b=$(echo "$b" | board-pick -s greedy | board-pick -s minimax,random -d 3)
done
echo "$b" | board-show
