#!/bin/sh
# board-solve for ttt and gomoku, and the script that mines puzzles.
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"

note() {
    sed -n "s/.* $1=\([^ ]*\).*/\1/p" | paste -s -d ' ' -
}

# position GAME TURN X-POINTS O-POINTS, on 15x15.
position() {
    printf 'a\tb\t%s\t%s\t%s\t-\t-\t-\n' "$2" "$3" "$4" | awk -f "$ROOT/tests/cli/board/gomoku-problems.awk" |
        sed "s/^[^ ]*/$1/"
}

# unsolved NAME COMMAND: the value is unknown, and the status 1.
unsolved() {
    prints "$1" "$2 >answer; echo \$? \$(note value <answer)" '1 unknown'
}

won_by_mover() {
    awk '$4 == "value=" $3' | grep -c .
}

while read -r game size value; do
    prints "$game of $size" "board-new $game --size $size | board-solve | note value" "$value"
done <<END
ttt 3 draw
ttt 4x3 x
ttt 4 x
ttt 26 x
ttt 26x1 draw
ttt:1 1 x
ttt:4 4 draw
ttt:4 5 draw
ttt:4 6x5 x
ttt:5 6 draw
ttt:5 7 draw
ttt:20 26 draw
gomoku 6 draw
gomoku:standard 5 draw
gomoku:renju 5 draw
END

prints 'the soonest win' "echo 'ttt oxo/o../x.. x' | board-solve | cut -d ' ' -f 4-6" 'value=x plies=3 best=b3'
prints 'a finished game' "echo 'ttt xxx/oo./... o' | board-solve | note plies" 0
prints '--all' 'board-new ttt | board-put a1 | board-solve --all | note value' 'x x x draw x x x x'
prints '--within finds' 'board-new ttt --size 4x3 | board-solve --within 7 | note plies' 7
for limit in '--within 6' '-d 6' '--threats fours'; do
    unsolved "$limit is not enough" "board-new ttt --size 4x3 | board-solve $limit"
done
prints '--within the whole game' 'board-new ttt | board-solve --within 9 | note value' draw
for limit in '--within 8' '--threats fours' '--threats all'; do
    unsolved "$limit shows no draw" "board-new ttt | board-solve $limit"
done
for limit in '--nodes 5000' '-t 20ms'; do
    unsolved "$limit stops" "board-new gomoku | board-solve $limit"
done
fails 'nothing solved is status 1' 'board-new gomoku | board-solve --threats all' 1 ''
prints '--wld' 'board-new ttt:4 --size 6x5 | board-solve --wld | note value' x
prints 'a tiny table' 'board-new ttt:4 --size 5x4 | board-solve --hash 1K | note value' draw
fails '--trace' 'board-new ttt --size 4 | board-solve --trace' 0 'value=x'

position gomoku b h8,i8,g9,g10 a1,a15,o1,o15 >threes
prints 'two threes win' 'board-solve --threats all threes | note plies' 5
unsolved 'but not by fours' 'board-solve --threats fours threes'
unsolved 'nor in renju so soon' 'sed s/gomoku/gomoku:renju/ threes | board-solve --within 5'
prints 'the loser may be to move' 'board-put g8 <threes | board-solve --threats fours | cut -d " " -f 5,6' 'value=x plies=4'
unsolved "the defender's fours come first" \
    'position gomoku b h8,i8,g9,g10 b2,c2,d2 | board-solve --within 5'

for game in gomoku gomoku:standard gomoku:renju; do
    position $game b a1,b1,c1,e1,f1 a15,o1,o15 >>overlines
    position $game w a15,o1,o15 a1,b1,c1,e1,f1 >>overlines
    position $game w h8,i8,g9,g10,b3 c4,d5,e6 >>blocks
done
prints 'overlines' 'board-solve --within 1 overlines | note value' 'x o unknown unknown unknown o'
prints 'a block that is forbidden' 'board-solve --threats fours blocks | note value' 'unknown unknown o'
position gomoku:renju b h8,i8,g9,g10,j9,j10,b3,o3 c4,d5,e6,n4,m5,l6 >pincer
unsolved 'a stone elsewhere makes the block allowed' 'board-solve --within 4 pincer'
prints 'and a block of one four is no help' 'board-put f7 <pincer | board-solve --within 3 | note value' o

board-new gomoku:renju --size 9 --random-plies 14 -n 30 --seed 1 >middles
same 'any number of jobs' 'board-solve --nodes 5000 -j 3 middles' 'board-solve --nodes 5000 -j 1 middles'

mine="sh '$ROOT/share/tesuji/examples/puzzles.sh'"
succeeds 'puzzles are mined' "$mine 4 gomoku --size 11 --seed 1 >puzzles && [ \$(grep -c . puzzles) -ge 2 ]"
succeeds 'shortest first' "note plies <puzzles | tr ' ' '\n' | sort -nc"
play_lines() {
    while read -r puzzle; do
        echo "$puzzle" | board-put "${puzzle##*pv=}" | board-judge
    done <puzzles
}
same 'their lines win' play_lines "awk '{ print \$3, \"wins\" }' puzzles"
fails 'puzzles of no game' "$mine 1 chess" 2 chess

have_data 'published renju problems' || exit 0
for name in wins-quintet vcf-from-games; do
    awk -f "$ROOT/tests/cli/board/gomoku-problems.awk" "$TESUJI_TEST_DATA/gomoku/renju-$name.tsv" >$name
done
prints 'five wins by fours' 'grep id=vcf wins-quintet | board-solve --threats fours | won_by_mover' 5
prints 'wins by fours from games' 'board-solve --threats fours vcf-from-games | won_by_mover' 97
prints 'six wins by threats' 'grep id=vct wins-quintet | head -n 6 | board-solve --threats all --wld | won_by_mover' 6
