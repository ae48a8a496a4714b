#!/bin/sh
# Parts: perfect, scaling, costs, strip, checking, queries. GENERATORS names the kinds of perfect maze to time.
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

# random_digits SIDE: a square of random digits from 1 to 9.
random_digits() {
    awk -v side="$1" 'BEGIN {
        srand(1)
        for (i = 0; i < 6561; i++)
            four[i] = (1 + int(i / 729)) (1 + int(i / 81) % 9) (1 + int(i / 9) % 9) (1 + i % 9)
        for (row = 0; row < side; row++) {
            for (col = 0; col < side; col += 4) printf "%s", four[int(6561 * rand())]
            print ""
        }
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

if part costs; then
    baseline=$BUILD/tests/bench/cost_baseline
    solve='maze-solve --cost numbers --from top-left --to bottom-right -p cost digits'
    random_digits 5000 >digits
    [ "$($solve)" = "$("$baseline" digits)" ] || { echo 'the costs differ' >&2 && exit 1; }
    ours=$(seconds "$solve")
    theirs=$(seconds "'$baseline' digits" 2)
    figure '5000x5000 digits: maze-solve --cost numbers' "$ours" s
    figure "5000x5000 digits: Dijkstra's algorithm with a binary heap" "$theirs" s
    target 'times as fast' "$(ratio "$theirs" "$ours")" '>=' 4
    target 'bytes a square' "$(ratio "$(peak_mb "$solve")" 25)" '<=' 4
    random_digits 1000 >digits
    for option in '' --diagonal '--turn-cost 2' '-a astar'; do
        figure "1000x1000 digits $option" "$(seconds "$solve $option")" s
    done
fi

if part strip; then
    for length in 30000 300000; do
        seconds "maze-gen -a wilson --seed 1 ${length}x3" >"time.$length"
        figure "maze-gen -a wilson ${length}x3" "$(cat "time.$length")" s
    done
    target 'time for ten times the length' "$(ratio "$(cat time.300000)" "$(cat time.30000)")" '<=' 12
fi

if part checking; then
    for cells in 500 1581; do
        maze-gen $cells --seed 1 >maze
        for form in maze moves; do
            maze-solve -p $form maze >answer
            figure "maze-check, $cells cells a side, -p $form" "$(seconds 'maze-check maze answer')" \
                "s, $(peak_mb 'maze-check maze answer') MB"
        done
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
        case $name in random512-10-0.map) least=3 ;; *) least=1 ;; esac
        [ ! -s peers ] || target 'times as fast as the better peer' "$(ratio "$(sort -n peers | head -n 1)" "$ours")" '>=' $least
    done
fi
