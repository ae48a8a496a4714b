#!/bin/sh
# Parts: totals, count, large, paths, lanes, threads, shards, columns, random.
# shellcheck source=tests/bench/lib.sh
. "$ROOT/tests/bench/lib.sh"

sum() {
    awk '{ for (i = 1; i <= NF; i++) total += $i } END { printf "%.12g\n", total }'
}

least() {
    sort -n "$1" | head -n 1
}

# equal WHAT VALUE EXPECTED: a wrong answer ends the benchmark.
equal() {
    [ "$2" = "$3" ] || { echo "$1: $2, but should be $3" >&2 && exit 1; }
    figure "$1" right
}

if part totals; then
    equal 'totals, 1 to 18' "$(seq 18 | queens --count | xargs)" \
        '1 0 0 2 10 4 40 92 352 724 2680 14200 73712 365596 2279184 14772512 95815104 666090624'
    equal 'unique counts, 1 to 17' "$(seq 17 | queens --count --unique | xargs)" \
        '1 0 0 1 2 1 6 12 46 92 341 1787 9233 45752 285053 1846955 11977939'
fi

if part count; then
    for n in 16 17 18; do
        seconds "queens --count -j1 $n" | tee -a ours >"ours.$n"
        figure "queens --count -j1 $n" "$(cat "ours.$n")" s
    done
    target 'peak memory for 18, MB' "$(peak_mb 'queens --count -j1 18')" '<=' 256
    if given NQUEENS_COUNT_SOL 'a directory with N-Queens-Count-Sol built as nqueens16, nqueens17 and nqueens18'; then
        for n in 16 17 18; do
            peer=$(seconds "'$NQUEENS_COUNT_SOL/nqueens$n' 1")
            echo "$peer" >>theirs
            figure "N-Queens-Count-Sol, $n" "$peer" s
            target "our time over theirs, $n" "$(ratio "$(cat "ours.$n")" "$peer")" '<=' 1.5
        done
        target 'our time over theirs, all three' "$(ratio "$(sum <ours)" "$(sum <theirs)")" '<=' 1
    fi
fi

if part large; then
    for piece in '1/8 19' '1/32 20' '1/2000 22'; do
        figure "queens --count -j1 --shard $piece" "$(seconds "queens --count -j1 --shard $piece" 1)" s
    done
fi

if part paths; then
    for cpu in avx2 generic; do
        for n in 16 17 18; do
            figure "TESUJI_CPU=$cpu queens --count -j1 $n" \
                "$(seconds "TESUJI_CPU=$cpu queens --count -j1 $n")" s
        done
    done
fi

if part lanes; then
    # One blocked square spoils the symmetry, so this is the search in vector lanes with no join.
    awk 'BEGIN { for (row = 0; row < 16; row++) print (row ? "." : "#") "..............." }' >board
    figure 'queens --count -j1, 16 with a corner blocked' "$(seconds 'queens --count -j1 <board')" s
fi

if part threads; then
    # In turns, so that a change in the machine's load meets all three alike.
    for _ in $(seq "${RUNS:-7}"); do
        seconds 'queens --count -j1 18' 1 >>one
        seconds 'queens --count -j2 18' 1 >>two
        seconds 'queens --count -j1 --shard 1/2 18 & queens --count -j1 --shard 2/2 18; wait' 1 >>apart
    done
    target 'speed of -j2 over -j1, 18' "$(ratio "$(least one)" "$(least two)")" '>=' 1.8
    figure 'the same for two processes, which share nothing' "$(ratio "$(least one)" "$(least apart)")"
fi

if part shards; then
    for shard in $(seq 64); do
        queens --count --shard "$shard/64" 17 >>counts
        seconds "queens --count -j1 --shard $shard/64 17" 5 >>shard-times
    done
    equal 'sum of 64 shards of 17' "$(sum <counts)" 95815104
    mean=$(sum <shard-times | awk '{ print $1 / 64 }')
    target 'slowest shard over the mean' "$(ratio "$(sort -n shard-times | tail -n 1)" "$mean")" '<=' 1.5
fi

if part columns; then
    command='queens -f columns 100000000'
    bytes=$($command | wc -c)
    figure "$command, into a pipe" "$(seconds "$command")" s
    figure "dd of as many bytes from /dev/zero, into a pipe" \
        "$(seconds "dd if=/dev/zero bs=65536 count=$((bytes / 65536))")" s
    figure "$command, discarded" "$(seconds "$command >/dev/null")" s
    figure 'peak memory' "$(peak_mb "$command")" MB
fi

if part random; then
    command='queens --random -f columns 3000000'
    $command >placement
    figure 'queens --check of 3 million' "$(seconds 'queens --check placement')" s
    ours=$(seconds "$command")
    figure "$command" "$ours" s
    figure 'the same for 30 million' "$(seconds "${command}0" 1)" s
    if given NQ_C 'the nq program of NQ.c'; then
        peer=$(seconds "'$NQ_C' 3000000")
        figure 'NQ.c, which prints nothing' "$peer" s
        target 'our time over theirs' "$(ratio "$ours" "$peer")" '<=' 1
    fi
fi
