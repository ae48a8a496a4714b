#!/bin/sh
# Checks that includes point down two lists of layers: the directories of src/, where those on one
# line do not know each other, and the directories of src/board/. And that only a cli/ prints or exits.
set -eu
top='cmd
words maze queens board
cli
draw
base'
board='cli
play match review
protocols view
strategies
engines
formats
games'

grep -rn '^#include "' src | TOP=$top BOARD=$board awk -F '"' '
    function number(list, depth,    count, lines, names, i, j) {
        count = split(list, lines, "\n")
        for (i = 1; i <= count; i++)
            for (j = split(lines[i], names, " "); j > 0; j--)
                depth[names[j]] = i
    }
    function below(from, to, depth) {
        return from == to || (from in depth && to in depth && depth[to] > depth[from])
    }
    BEGIN { number(ENVIRON["TOP"], top); number(ENVIRON["BOARD"], board) }
    {
        split(substr($1, length("src/") + 1), from, "/")
        split($2, to, "/")
        good = below(from[1], to[1], top)
        if (from[1] == "board" && to[1] == "board")
            good = below(from[2], to[2], board)
        if ($2 ~ /(^|\/)cli\// && $1 !~ /\/(cli|cmd)\//)
            good = 0
        if (!good) {
            print $0 ": does not point down the layers"
            wrong = 1
        }
    }
    END { exit wrong }'

if grep -rnE --include='*.[ch]' '(^|[^_a-z])(printf|fprintf|puts|fputs|perror|exit)\(' src |
    grep -vE '^[^:]*(/cmd/|/cli/|_gen\.c:)'; then
    echo 'library code neither prints nor exits'
    exit 1
fi
