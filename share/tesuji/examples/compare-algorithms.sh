#!/bin/sh
# compare-algorithms.sh MAZE [OPTION...]
# Solves one maze with each algorithm, and prints a table of the path that it found and the squares
# that it visited. The options go to maze-solve, as --diagonal or --cost numbers.
set -e
maze=${1:?usage: compare-algorithms.sh MAZE [OPTION...]}
shift
copy=$(mktemp)
trap 'rm -f "$copy"' EXIT
cat -- "$maze" >"$copy"

# Once for the messages. Status 1 is only "no path".
maze-solve "$@" -p length <"$copy" >/dev/null || [ $? = 1 ] || exit 2

printf '%-10s %12s %12s %10s\n' algorithm length cost visited
for algorithm in bfs astar dfs wall fill; do
    maze-solve "$@" -a $algorithm --trace -p info <"$copy" 2>/dev/null | awk -v name=$algorithm '{
        for (i = 1; i <= NF; i++)
            info[substr($i, 1, index($i, "=") - 1)] = substr($i, index($i, "=") + 1)
        printf "%-10s %12s %12s %10s\n", name, info["length"],
            info[("cost" in info) ? "cost" : "length"], info["visited"]
    }'
done
