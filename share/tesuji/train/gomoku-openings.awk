# usage: awk -v game=GAME -v size=N -v number=N -v seed=N -f gomoku-openings.awk
#
# Writes positions with 2 to 8 stones close together, anywhere on the board: tournament openings
# often lie near an edge. It has its own generator, since rand() differs from one awk to the next.
function below(bound) {
    seed = seed * 48271 % 2147483647
    return int(seed / 64) % bound
}

BEGIN {
    seed = (seed * 1000003 + 1) % 2147483647
    while (number-- > 0) {
        box = 4 + below(4)
        stones = 2 + below(7)
        top = below(size - box + 1)
        left = below(size - box + 1)
        split("", stone)
        for (placed = 0; placed < stones;) {
            row = top + below(box)
            at = row * size + left + below(box)
            if (!(at in stone))
                stone[at] = placed++ % 2 ? "o" : "x"
        }
        printf "%s ", game
        for (row = 0; row < size; row++) {
            text = row > 0 ? "/" : ""
            for (at = row * size; at < (row + 1) * size; at++)
                text = text (at in stone ? stone[at] : ".")
            printf "%s", text
        }
        print stones % 2 ? " o" : " x"
    }
}
