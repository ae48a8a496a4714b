#!/bin/bash
# run.sh SECONDS TARGET...
# Fuzzes each target in turn. New inputs go beside the target; copy a failing one into
# tests/fuzz/corpus/ once the fault is mended.
set -u
seconds=$1
shift
TIMEFORMAT='%0U'

for target; do
    name=$(basename "$target" _fuzz)
    mkdir -p "$target.found"
    if ! { time "$target" -max_total_time="$seconds" -max_len=4096 -timeout=600 -print_final_stats=1 \
        -artifact_prefix="$target-" "$target.found" "tests/fuzz/corpus/$name" \
        >"$target.log" 2>&1; } 2>"$target.time"; then
        tail -n 60 "$target.log"
        exit 1
    fi
    runs=$(sed -n 's/^stat::number_of_executed_units: *//p' "$target.log")
    echo "$name: $runs inputs in $(cat "$target.time") s of CPU time, no fault"
done
