#!/bin/sh
# run.sh TEST...
# Runs unit tests, fuzz replays and command-line scripts. Each prints a line "ok NAME", "skip NAME"
# or "FAIL NAME" for each of its cases; this adds them up. The Makefile sets the environment.
set -u

log=$(mktemp)
trap 'rm -f "$log"' EXIT
passed=0 failed=0 skipped=0
# A sanitizer's report must not pass for one of our own exit statuses.
export ASAN_OPTIONS=exitcode=99:allocator_may_return_null=1 UBSAN_OPTIONS=exitcode=99
export TSAN_OPTIONS=exitcode=99:allocator_may_return_null=1

for test; do
    started=$(date +%s)
    case $test in
    *.sh) bash --posix "$test" ;;
    *_fuzz) "$test" "tests/fuzz/corpus/$(basename "$test" _fuzz)"/* ;;
    *) "$test" ;;
    esac >"$log" 2>&1 </dev/null
    status=$?
    ok=$(grep -ac '^ok ' "$log")
    bad=$(grep -ac '^FAIL ' "$log")
    skip=$(grep -ac '^skip ' "$log")
    if [ "$bad" = 0 ] && { [ "$status" != 0 ] || [ $((ok + skip)) = 0 ]; }; then
        echo "FAIL $test ended with status $status after $ok cases" >>"$log"
        bad=1
    fi
    printf '%-48s %4d ok %4ds\n' "${test##*tests/}" "$ok" $(($(date +%s) - started))
    grep -av '^ok ' "$log"
    passed=$((passed + ok)) failed=$((failed + bad)) skipped=$((skipped + skip))
done

echo "$passed passed, $failed failed, $skipped skipped"
[ "$failed" = 0 ] && [ "$passed" != 0 ]
