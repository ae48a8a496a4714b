#!/bin/sh
# Checks that each folder of src/ includes only itself, generated tables, and folders on lower
# lines of this list, and that nothing below cli/ prints or exits.
set -eu
layers='cmd
cli
match play
protocol view
strategy learn
engine
search notation
text maze queens game
draw
base'

grep -rn '^#include "' src | grep -v '^src/gen/' | LAYERS=$layers awk -F '[/"]' '
    BEGIN {
        count = split(ENVIRON["LAYERS"], lines, "\n")
        for (i = 1; i <= count; i++)
            for (j = split(lines[i], names, " "); j > 0; j--)
                depth[names[j]] = i
    }
    {
        split($0, quoted, "\"")
        split(quoted[2], path, "/")
        if (path[1] != $2 && path[1] != "gen" && !($2 in depth && depth[path[1]] > depth[$2])) {
            print $0 ": does not point down the layers"
            wrong = 1
        }
    }
    END { exit wrong }'

if grep -rnE '(^|[^_a-z])(printf|fprintf|puts|fputs|perror|exit)\(' src | grep -vE '^src/(cmd|cli|gen)/'; then
    echo 'library code neither prints nor exits'
    exit 1
fi
