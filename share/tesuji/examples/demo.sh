#!/bin/sh
# Runs three pipelines on the examples in this directory: words, a maze, and two move pickers.
set -e
cd "$(dirname "$0")"

show() {
    printf '\n$ %s\n' "$1"
    sh -c "$1"
}

show 'wordfreq -i --stop english --top 3 story.txt'
show 'maze-solve maze.txt'
show 'board-new othello | board-pick -s greedy | board-pick | board-show'
