# shellcheck shell=sh
# Sourced by each benchmark, which then runs in an empty directory of its own. The programs are on
# PATH; $ROOT is the checkout; tools built from tests/bench/*.c are in $BUILD/tests/bench.
# PARTS='name ...' runs only those parts; RUNS is the number of timings to take the best of.
set -eu
export LC_ALL=C
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit

# if part NAME; then ...
part() {
    case " ${PARTS:-$1} " in *" $1 "*) printf '\n== %s: %s\n' "${0##*/}" "$1" ;; *) return 1 ;; esac
}

# if given VARIABLE WHAT; then ...: whether the user has named a peer or some data.
given() {
    [ -n "$(printenv "$1")" ] && return
    echo "skipped: set $1 to $2"
    return 1
}

# seconds COMMAND [RUNS]: the least wall time of a shell command, its output read through a pipe.
seconds() {
    hyperfine --style none --output pipe --runs "${2:-${RUNS:-3}}" --export-csv .times \
        --command-name timed "$1" >/dev/null 2>&1 || { echo "failed: $1" >&2 && return 1; }
    awk -F, 'NR == 2 { printf "%.4f\n", $7 }' .times
}

# peak_mb COMMAND: the most memory that any one process of a shell command used.
peak_mb() {
    /usr/bin/time -f %M -o .peak sh -c "$1" >/dev/null
    awk 'END { printf "%.1f\n", $1 * 1024 / 1e6 }' .peak
}

# The values of TESUJI_CPU that differ here. A wider one would time narrower code under its name.
cpu_levels() {
    if grep -qsw avx512_vbmi2 /proc/cpuinfo; then echo avx512; fi
    if grep -qsw avx2 /proc/cpuinfo; then echo avx2; fi
    echo generic
}

ratio() {
    awk -v a="$1" -v b="$2" 'BEGIN { printf "%.2f\n", a / b }'
}

# figure WHAT VALUE [UNIT]
figure() {
    printf '%-60s %10s %s\n' "$1" "$2" "${3:-}"
}

# target WHAT VALUE '>='|'<=' BOUND: a figure beside its target. A miss is shown, and is no error.
target() {
    figure "$1" "$2" "$(awk -v value="$2" -v sign="$3" -v bound="$4" 'BEGIN {
        met = sign == ">=" ? value + 0 >= bound + 0 : value + 0 <= bound + 0
        printf "(target %s %s: %s)", sign, bound, met ? "met" : "MISSED" }')"
}

# play_match GAMES OURS THEIRS <OPENINGS: leaves the games in `games` and the report in `score`.
play_match() {
    board-match --keep both --timeout 0 -n "$1" "$2" "$3" 2>score >games
}

# Our score in the last match, in percent.
match_score() {
    sed -n 's/^Games:.* score \(.*\)%.*/\1/p' score
}

# match_cpu_ratio SECONDS: our CPU time over theirs, less what each of their processes took to start.
match_cpu_ratio() {
    sed -n 's/^CPU: A \([0-9.]*\) s.* B \([0-9.]*\) s.*/\1 \2/p' score |
        awk -v start="$1" -v jobs="$(nproc)" '{ printf "%.2f\n", $1 / ($2 - jobs * start) }'
}

# versus WHAT PERCENT GAMES OURS THEIRS <OPENINGS: a match, with its score beside the target.
versus() {
    play_match "$3" "$4" "$5"
    printf '%s\nagainst %s\n' "$4" "$5"
    grep -E '^(Games|Elo|CPU):' score
    target "score against $1, %" "$(match_score)" '>=' "$2"
    target 'forfeits' "$(awk '/ forfeit=/ { n++ } END { print n + 0 }' games)" '<=' 0
}

# versus_release GAMES TIME OPENINGS: a match at equal time for each kind of CPU.
versus_release() {
    given RELEASE_PICK 'the path of an earlier board-pick, beside its own weights' || return 0
    for level in $(cpu_levels); do
        versus "the release, TESUJI_CPU=$level" 50 "$1" "TESUJI_CPU=$level board-pick -j 1 -t $2" \
            "env -u TESUJI_SHARE TESUJI_CPU=$level $RELEASE_PICK -j 1 -t $2" <"$3"
    done
}
