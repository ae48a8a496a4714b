# Turns the renju problems of $TESUJI_TEST_DATA/gomoku (tab-separated) into records.
function put(points, first, second,    count, column) {
    for (count = 0; match(points, /[a-o][0-9]+/); count++) {
        column = index("abcdefghijklmno", substr(points, RSTART, 1))
        stone[substr(points, RSTART + 1, RLENGTH - 1) + 0, column] = count % 2 ? second : first
        points = substr(points, RSTART + RLENGTH)
    }
}

function rows(    text, row, column) {
    for (row = 15; row > 0; row--)
        for (column = 1; column <= 15; column++)
            text = text (column == 1 && row < 15 ? "/" : "") ((row, column) in stone ? stone[row, column] : ".")
    return text
}

BEGIN { FS = "\t" }
/^#/ { next }
{
    split("", stone)
    if (NF == 5) {
        put($3, "x", "o")
        attacker = $2
    } else {
        put($4, "x", "x")
        put($5, "o", "o")
        attacker = $3
    }
    print "gomoku:renju", rows(), attacker == "b" ? "x" : "o", "id=" $1
}
