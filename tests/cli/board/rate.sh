#!/bin/sh
# board-rate.
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"

# games 'X O RESULT'...
games() {
    printf '%s\n' "$@" | awk '{ print "ttt .../.../... x result=" $3, "x=" $1, "o=" $2 }'
}

games 'ann bob x' 'bob ann o' 'ann bob o' 'ann bob x' >pair
games 'ann bob x' 'bob cy x' 'cy ann x' 'ann cy draw' 'ann bob x' >three

# Three wins in four are 400 log10(3) Elo, and deviate by 400 / ln(10) / sqrt(4 * 3/4 * 1/4).
prints 'text' 'board-rate pair' 'name   games  score    elo    low   high
ann        4  0.750    +95   -101   +292
bob        4  0.250    -95   -292   +101'
prints 'tsv' "board-rate -f tsv pair | tr '\t' ' '" 'ann 4 0.7500 95.4 -101.2 292.0
bob 4 0.2500 -95.4 -292.0 101.2'
prints 'json' 'board-rate -f json --cross pair | sed -n 1p' \
    '{"name":"ann","games":4,"score":0.7500,"elo":95.4,"low":-101.2,"high":292.0,"against":{"bob":{"wins":3,"draws":0,"losses":1}}}'
prints 'a cross table' "board-rate -f tsv --cross three | cut -f 1,7- | tr '\t' ' '" 'ann - 0-1-1 2-0-0
cy 1-1-0 - 0-0-1
bob 0-0-2 1-0-0 -'
same 'the order of the games does not count' 'sort -r three | board-rate' 'board-rate three'
prints 'files are pooled' 'board-rate -f tsv pair three | cut -f 1,2 | sort | xargs' 'ann 8 bob 7 cy 3'
prints 'names and results of other formats' \
    "printf '(;GM[4]SZ[15]PB[%s]PW[%s]RE[B+R];B[hh])\n' 'Ann Lee' Bo Bo 'Ann Lee' | board-rate -f tsv | cut -f 1,3" \
    "$(printf '%s\t0.5000\n' 'Ann Lee' Bo)"

games 'a%09b %1B[2J%22 draw' '囲碁 a%09b draw' >odd
prints 'names stay text, and line up' 'board-rate odd | cut -d 0 -f 1,2 | sed 1d' '\x1B[2J"       1  0.5
a\x09b         2  
囲碁           1  0.5'
prints 'in JSON too' 'board-rate -f json odd | cut -d , -f 1 | sed 3d' '{"name":"\u001b[2J\""
{"name":"a\u0009b"'

# warns NAME TEXT 'X O RESULT'...: a warning, and finite ratings with a mean of 0.
warns() {
    name=$1 text=$2
    shift 2
    games "$@" >lopsided
    fails "$name" "board-rate -f tsv lopsided |
        awk '{ sum += \$4; bad += !(\$5 < \$4 && \$4 < \$6 && \$6 - \$5 < 5000) } END { exit !NR || bad || sum * sum > 1 }'" \
        0 "$text"
}

warns 'an unbeaten player' "'a' went unbeaten" 'a b x' 'a c x' 'b c x' 'c b x'
warns 'a player with no point' "'c' lost every game" 'a b x' 'b a x' 'a c x'
warns 'groups that never met' '2 groups never met' 'a b x' 'b a x' 'c d draw'
warns 'a set that won every game' 'won every game against another' 'a b draw' 'c d draw' 'a c x'

fails 'unfinished games are counted' "board-new ttt -n 3 | board-rate pair -" 0 \
    '-:1: this game and 2 more like it are not rated: it has no result'
fails 'an unknown player is nobody' "games 'ann ? x' | board-rate pair -" 0 'does not name both'
fails 'nothing to rate' "games 'ann ann x' | board-rate" 1 'the same name'
fails 'a bad record' "echo 'ttt zz x' | cat pair - pair | board-rate -f tsv >rest" 2 '-:5: '
prints 'and the rest are rated' 'cut -f 2 rest | xargs' '8 8'
