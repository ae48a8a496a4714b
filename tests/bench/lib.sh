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
