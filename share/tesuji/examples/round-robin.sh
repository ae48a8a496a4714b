#!/bin/sh
# round-robin.sh [-k] PICKER PICKER... <openings
# Plays each picker against each other one from every opening, and prints the standings.
# With -k the pickers are kept running between moves.
set -eu

keep=none
if [ "${1:-}" = -k ]; then
    keep=both
    shift
fi
if [ $# -lt 2 ]; then
    echo 'usage: round-robin.sh [-k] PICKER PICKER... <openings' >&2
    exit 2
fi

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
trap 'exit 2' HUP INT TERM
cat >"$folder/openings"

# tally A|B NUMBER COMMAND: a line for each game, with how it went for that side.
tally() {
    COMMAND=$(printf %s "$3" | tr '\n\t' '  ') awk -v side="$1" -v number="$2" '{
        won = (/ result=x/ && $0 ~ " x=" side) || (/ result=o/ && $0 ~ " o=" side)
        print number "\t" (/ result=draw/ ? "draw" : won ? "win" : "loss") "\t" ENVIRON["COMMAND"]
    }' "$folder/games"
}

i=0
for a; do
    i=$((i + 1)) j=0
    for b; do
        j=$((j + 1))
        [ "$j" -gt "$i" ] || continue
        printf 'A: %s\nB: %s\n' "$a" "$b" >&2
        board-match --keep "$keep" -f line -- "$a" "$b" <"$folder/openings" >"$folder/games"
        tally A "$i" "$a"
        tally B "$j" "$b"
    done
done >"$folder/results"

echo 'points  wins draws losses  picker'
awk -F '\t' '
    { count[$1, $2]++; command[$1] = $3 }
    END {
        for (n in command)
            printf "%6.1f %5d %5d %6d  %s\n", count[n, "win"] + count[n, "draw"] / 2,
                count[n, "win"], count[n, "draw"], count[n, "loss"], command[n]
    }' "$folder/results" | LC_ALL=C sort -rn
