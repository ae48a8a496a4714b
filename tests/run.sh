#!/bin/sh
# run.sh TEST...
# Runs unit tests, fuzz replays and command-line scripts, $TEST_JOBS at a time. Each prints a line
# "ok NAME", "skip NAME" or "FAIL NAME" for each of its cases; this adds them up. The Makefile sets
# the environment.
set -u

logs=$(mktemp -d)
trap 'rm -rf "$logs"' EXIT
# A sanitizer's report must not pass for one of our own exit statuses.
export ASAN_OPTIONS=exitcode=99:allocator_may_return_null=1 UBSAN_OPTIONS=exitcode=99
export TSAN_OPTIONS=exitcode=99:allocator_may_return_null=1

# run_one TEST LOG
run_one() {
    started=$(date +%s)
    case $1 in
    *.sh) bash --posix "$1" ;;
    *_fuzz) "$1" "tests/fuzz/corpus/$(basename "$1" _fuzz)"/* ;;
    *) "$1" ;;
    esac >"$2" 2>&1 </dev/null 3>&-
    status=$?
    ok=$(grep -ac '^ok ' "$2")
    if ! grep -aq '^FAIL ' "$2" && { [ "$status" != 0 ] || ! grep -aqE '^(ok|skip) ' "$2"; }; then
        echo "FAIL $1 ended with status $status after $ok cases" >>"$2"
    fi
    printf '%s\n' "$(
        printf '%-48s %4d ok %4ds\n' "${1##*tests/}" "$ok" $(($(date +%s) - started))
        grep -av '^ok ' "$2"
    )"
}

# Each worker takes the next test whose directory it is the first to make.
work() {
    number=0
    for test; do
        number=$((number + 1))
        if mkdir "$logs/$number" 2>/dev/null; then run_one "$test" "$logs/$number/log"; fi
    done
}

# By a pipeline, since a command started with & ignores the Ctrl-C that some tests send.
workers() {
    if [ "$jobs" -gt 1 ]; then
        jobs=$((jobs - 1))
        work "$@" >&3 | workers "$@"
    else
        work "$@"
    fi
}

jobs=${TEST_JOBS:-$(getconf _NPROCESSORS_ONLN)}
workers "$@" 3>&1

count() {
    cat "$logs"/*/log | grep -ac "^$1 "
}

passed=$(count ok) failed=$(count FAIL)
echo "$passed passed, $failed failed, $(count skip) skipped"
[ "$failed" = 0 ] && [ "$passed" != 0 ]
