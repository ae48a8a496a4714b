#!/bin/sh
# Splits work into pieces, runs a command on each under GNU parallel, and merges the results.
# Give the same command again to resume. See MANY MACHINES in tesuji(7).
set -eu

usage() {
    cat >&2 <<'END'
usage: spread.sh -l LINES|-c BYTES|-n SHARDS [-m MERGE] [-S LOGINS] DIRECTORY COMMAND
  -l LINES   cut standard input into pieces of so many lines
  -c BYTES   cut it at line ends into pieces of about this size, such as 64M
  -n SHARDS  read nothing; give each job $SHARD, from 1/SHARDS up, and add up the results
  -m MERGE   the command that reads all the results, in order; by default cat
  -S LOGINS  run on these machines, as for parallel --sshlogin
END
    exit 2
}

fail() {
    echo "spread.sh: $*" >&2
    exit 2
}

quoted() {
    printf "'%s'" "$(printf '%s' "$1" | sed "s/'/'\\\\''/g")"
}

# A piece is done only once its whole result is there. Status 1 with no message is "no answer".
write_job() {
    cat <<END
# -$cut $size, $(cksum <"$directory/input")
exec <"\$1" || exit 2
[ $cut != n ] || export SHARD=\$(cat)
(
    cd $(quoted "$PWD") 2>/dev/null
    $command
    exit "\$(printf '%s\n' "\${PIPESTATUS[@]}" | sort -n | tail -n 1)"
) >"\$1.part" 2>"\$1.said"
status=\$?
cat "\$1.said" >&2
[ \$status = 1 ] && [ ! -s "\$1.said" ] && status=0
rm "\$1.said"
[ \$status = 0 ] && mv "\$1.part" "\$1.out" || { rm -f "\$1.part"; exit 2; }
END
}

split_input() {
    set -- -d -a 9 input piece.
    case $cut in
    l) split -l "$size" "$@" ;;
    c) split -e -n "l/$(($(wc -c <input) / size + 1))" "$@" ;;
    n) seq -f "%.0f/$size" "$size" | split -l 1 -d -a 9 - piece. ;;
    esac
    find . -name 'piece.*' | cut -c 3- | sort >pieces
}

missing() {
    while read -r piece; do [ -f "$piece.out" ] || echo "$piece"; done <pieces
}

# In two halves, since awk's numbers hold only 15 digits.
add_up() {
    awk -v shards="$size" '
        !/^[0-9]+$/ { bad = 1 }
        { low += substr($0, length > 9 ? length - 8 : 1); high += substr($0, 1, length - 9) }
        END {
            if (bad || NR != shards) exit 1
            high += int(low / 1e9)
            if (high) printf "%.0f%09.0f\n", high, low % 1e9; else printf "%.0f\n", low
        }' || fail 'each shard must write one whole number; use -m for other results'
}

cut='' merge='' logins=''
while getopts l:c:n:m:S: option; do
    case $option in
    l | c | n) cut=$option size=$(numfmt --from=iec -- "$OPTARG") || usage ;;
    m) merge=$OPTARG ;;
    S) logins=$OPTARG ;;
    *) usage ;;
    esac
done
shift $((OPTIND - 1))
if [ $# != 2 ] || [ -z "$cut" ] || ! [ "$size" -gt 0 ]; then usage; fi
case $1 in /*) directory=$1 ;; *) directory=$PWD/$1 ;; esac
command=$2
parallel --version 2>/dev/null | grep -q GNU || fail 'GNU parallel is not installed'

mkdir -p "$directory"
[ -f "$directory/job.new" ] || [ -f "$directory/job" ] || [ -z "$(ls -A "$directory")" ] ||
    fail "$1 holds other files; name a new directory"
: >"$directory/job.new"
if [ "$cut" = n ]; then :; else cat; fi >"$directory/input"
case $(od -An -tx1 -N2 "$directory/input") in
' ff fe' | ' fe ff') fail 'UTF-16 cannot be cut at line ends; pipe it through iconv -f utf-16 -t utf-8' ;;
esac
write_job >"$directory/job.new"

(
    cd "$directory"
    if [ ! -f job ]; then
        find . -name 'piece.*' -exec rm {} +
        split_input
        cp job.new job
    fi
    cmp -s job job.new || fail "$1 holds the pieces of another command or input; name a new directory"
    rm input job.new

    set --
    [ -z "$logins" ] || set -- --sshlogin "$logins" --workdir ... \
        --transferfile job --transferfile '{}' --return '{}.out' --cleanup
    missing >todo
    [ ! -s todo ] || parallel "$@" bash job '{}' <todo || true
    missing >todo
    [ ! -s todo ] || fail "$(wc -l <todo) of $(wc -l <pieces) pieces are not done, first" \
        "$directory/$(head -n 1 todo); give the same command again"
    sed 's/$/.out/' pieces | xargs -r cat >results
)

if [ -z "$merge" ] && [ "$cut" = n ]; then add_up; else sh -c "${merge:-cat}"; fi <"$directory/results"
