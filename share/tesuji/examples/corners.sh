#!/bin/sh
# An Othello picker: a corner if there is one, else the first legal move.
while read -r position; do
    moves=$(echo "$position" | board-moves | tr ' ' '\n')
    echo "$moves" | grep -m 1 '^[ah][18]$' || echo "$moves" | head -n 1
done
