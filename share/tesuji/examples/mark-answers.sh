#!/bin/sh
# mark-answers.sh MAZE DIRECTORY [OPTION...]
# Marks each file in the directory as an answer to the maze: 2 points for a shortest path, 1 for a
# longer one, and else 0. A file with several answers gets its worst. The options go to maze-check.
set -e
usage='usage: mark-answers.sh MAZE DIRECTORY [OPTION...]'
maze=${1:?$usage} directory=${2:?$usage}
shift 2
[ -d "$directory" ] || { echo "mark-answers.sh: $directory is not a directory" >&2 && exit 2; }

# Once for the messages about the maze. Status 1 is for the empty answer.
maze-check "$@" -- "$maze" </dev/null >/dev/null || [ $? = 1 ] || exit 2

for file in "$directory"/*; do
    [ -f "$file" ] || continue
    # Sorted, "longer" comes before "shortest".
    verdicts=$(maze-check "$@" -- "$maze" "$file" 2>/dev/null | sort)
    verdict=$(printf '%s\n' "$verdicts" | awk 'NR == 1 || /^wrong/ { worst = $0 } END { print worst }')
    printf '%s\t%s\n' "$(printf '%s' "${file##*/}" | tr '[:cntrl:]' '?')" \
        "${verdict:-wrong the file cannot be read}"
done | awk -F '\t' '
    BEGIN { points["shortest"] = 2; points["longer"] = 1 }
    {
        grade = substr($2, 1, index($2, " ") - 1)
        counts[grade]++
        printf "%-24s %d  %s\n", $1, points[grade], $2
    }
    END {
        printf "%d answers: %d shortest, %d longer, %d wrong\n", NR, counts["shortest"],
            counts["longer"], counts["wrong"]
    }'
