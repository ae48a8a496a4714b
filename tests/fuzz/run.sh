#!/bin/bash
# run.sh SECONDS TARGET...
# Fuzzes each target until it has used that much CPU time, however busy the machine is. New inputs
# go beside the target; copy a failing one into tests/fuzz/corpus/ once the fault is mended.
set -u
seconds=$1
shift
TIMEFORMAT='%0U %0S'

for target; do
    name=$(basename "$target" _fuzz)
    mkdir -p "$target.found"
    used=0 runs=0
    while ((used < seconds)); do
        if ! { time "$target" -max_total_time=$((seconds - used + 1)) -max_len=4096 -timeout=600 \
            -print_final_stats=1 -artifact_prefix="$target-" "$target.found" \
            "tests/fuzz/corpus/$name" >"$target.log" 2>&1; } 2>"$target.time"; then
            tail -n 60 "$target.log"
            exit 1
        fi
        read -r user system <"$target.time"
        ((used += user + system))
        ((runs += $(sed -n 's/^stat::number_of_executed_units: *//p' "$target.log")))
    done
    echo "$name: $runs inputs in $used s of CPU time, no fault"
done
