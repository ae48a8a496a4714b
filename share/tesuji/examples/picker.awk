# A picker for 3x3 tic-tac-toe: it wins if it can, else blocks, else takes the best open square.
#
#   board-new ttt | board-match 'awk -f picker.awk' board-pick
#
# A record is "ttt oo./.x./..x x". The answer is a move, here as a digit: squares count from 0.

BEGIN {
    split("012 345 678 036 147 258 048 246", lines)
    split("4 0 2 6 8 1 3 5 7", favourites)
}

function at(square) {
    return substr(cells, square + 1, 1)
}

# The square that gives `side` three in a row, or "".
function completing(side,    i, j, square, own, open) {
    for (i = 1; i in lines; i++) {
        own = 0
        open = ""
        for (j = 1; j <= 3; j++) {
            square = substr(lines[i], j, 1)
            if (at(square) == side)
                own++
            else if (at(square) == ".")
                open = square
        }
        if (own == 2 && open != "")
            return open
    }
    return ""
}

{
    cells = $2
    gsub("/", "", cells)
    move = completing($3)
    if (move == "")
        move = completing($3 == "x" ? "o" : "x")
    for (i = 1; move == "" && i in favourites; i++)
        if (at(favourites[i]) == ".")
            move = favourites[i]
    print move
    fflush()
}
