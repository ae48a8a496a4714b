#!/bin/sh
# Parts: large, scaling. The peer is Netpbm, on PATH.
# shellcheck source=tests/bench/lib.sh
. "$ROOT/tests/bench/lib.sh"

# picture CELLS SCALE SIDE: a PPM of a maze with two openings, cut to a side.
picture() {
    maze-gen "$1" --seed 1 --gates | maze-show -f ppm --scale "$2" | pamcut -width "$3" -height "$3"
}

# compare WHAT: times maze.png.
compare() {
    ours=$(seconds 'maze-solve --strict maze.png')
    theirs=$(seconds 'pngtopnm maze.png | pnmtopng' 2)
    figure "4001x4001, $1: maze-solve" "$ours" "s, $(peak_mb 'maze-solve maze.png') MB"
    figure 'the same: pngtopnm | pnmtopng' "$theirs" s
    target 'times as long' "$(ratio "$ours" "$theirs")" '<=' 2
}

if part large; then
    picture 2000 1 4001 >fine.ppm
    picture 200 10 4001 >coarse.ppm
    for kind in fine coarse; do
        pnmtopng $kind.ppm >maze.png
        compare "$kind, with a palette"
        pnmtopng -force $kind.ppm >maze.png
        compare "$kind, RGB"
    done
    pnmrotate -background=white 1 coarse.ppm | pnmpad -white -width 4200 -height 4200 |
        pamscale -width 4001 -height 4001 | pnmtopng >maze.png
    compare 'coarse, tilted and soft'
fi

if part scaling; then
    for cells in 2000 6324; do
        maze-gen $cells --seed 1 --gates | maze-show -f png --scale 1 >maze.png
        figure "a PNG of $((2 * cells + 1)) pixels a side" "$(seconds 'maze-solve maze.png' 1)" \
            "s, $(peak_mb 'maze-solve maze.png') MB"
    done
fi
