#!/bin/sh
# Parts: perfect, scaling, queries. GENERATORS names the kinds of perfect maze to time.
# shellcheck source=tests/bench/lib.sh
. "$ROOT/tests/bench/lib.sh"

# room SIDE: an empty square room of that many characters a side.
room() {
    awk -v side="$1" 'BEGIN {
        for (wall = "#"; length(wall) < side; wall = wall wall) continue
        wall = substr(wall, 1, side)
        floor = substr(wall, 4)
        gsub(/#/, " ", floor)
        print wall "\n#S" floor "#"
        for (row = 4; row < side; row++) print "# " floor "#"
        print "#" floor "G#\n" wall
    }'
}

if part perfect; then
    baseline=$BUILD/tests/bench/maze_baseline
    for generator in ${GENERATORS:-backtracker kruskal wilson eller}; do
        maze-gen 5000x5000 -a "$generator" --seed 1 >maze
        [ "$(maze-solve maze | cksum)" = "$("$baseline" maze | cksum)" ] ||
            { echo "$generator: the paths differ" >&2 && exit 1; }
        ours=$(seconds 'maze-solve maze')
        theirs=$(seconds "'$baseline' maze" 2)
        figure "$generator, 10001x10001: maze-solve" "$ours" s
        figure "$generator, 10001x10001: plain breadth-first search" "$theirs" s
        target 'times as fast' "$(ratio "$theirs" "$ours")" '>=' 5
        target "peak memory over the file's size" "$(ratio "$(peak_mb 'maze-solve maze')" 100.03)" '<=' 1.4
    done
fi

if part scaling; then
    for kind in room braided; do
        for cells in 1581 5000; do
            side=$((2 * cells + 1))
            if [ $kind = room ]; then room $side; else maze-gen $cells --braid 0.5 --seed 1; fi >maze
            seconds 'maze-solve maze' >"time.$cells"
            figure "$kind, ${side}x$side" "$(cat "time.$cells")" s
        done
        figure "$kind: time for ten times the area" "$(ratio "$(cat time.5000)" "$(cat time.1581)")" times
    done
fi

if part queries && given TESUJI_TEST_DATA 'a folder with Moving AI maps in mazes/movingai'; then
    mkdir index_data
    for map in "$TESUJI_TEST_DATA"/mazes/movingai/*.map; do
        name=${map##*/}
        ours=$(seconds "maze-solve -j1 --queries '$map.scen' '$map'")
        figure "$name: maze-solve -j1" "$ours" s
        : >peers
        for peer in WARTHOG_JPS SGCH_JPD; do
            given $peer "that peer's program" || continue
            case $peer in
            WARTHOG_JPS) arguments="--alg jps2 --scen '$map.scen' --map '$map'" ;;
            *) arguments="-full '$map' '$map.scen'" ;;
            esac
            if seconds "timeout 5 '$(printenv $peer)' $arguments" 1 2>/dev/null >theirs; then
                figure "$name: $peer" "$(tee -a peers <theirs)" s
            else
                figure "$name: $peer" 'no answer' 'in 5 s'
            fi
        done
        [ ! -s peers ] || target 'times as fast as the better peer' "$(ratio "$(sort -n peers | head -n 1)" "$ours")" '>=' 1
    done
fi
