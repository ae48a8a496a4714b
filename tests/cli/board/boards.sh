#!/bin/sh
# The board filters as a script sees them.
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"

echo 'ttt oxo/o../x.. x' >fork
echo 'ttt xxx/oo./... o' >won
echo 'othello xo../..../..../..ox o' >stuck
printf 'oo.\n.x.\n..x\n' >grid
board-new othello --random-plies 12 -n 200 --seed 1 >openings

prints 'a start' 'board-new ttt:4 --size 5x4 --turn o' 'ttt:4 ...../...../...../..... o'
same 'a seed repeats' 'board-new othello --random-plies 12 -n 200 --seed 1' 'cat openings'
succeeds 'chance is fresh' '! board-new othello --random-plies 12 -n 200 | cmp -s - openings'
fails 'an unknown game' 'board-new chess' 2 chess
fails 'a size that the game lacks' 'board-new othello --size 7' 2 8x8

same 'moves in three spellings' 'board-new othello | board-put f5 d6 c3 d3' \
    'board-new othello | board-put F5,D6 c3d3'
prints 'digits on 3x3' 'board-new ttt | board-put 4 0' 'ttt o../.x./... x last=a1 moves=b2,a1'
prints 'gomoku counts rows from the bottom' 'board-new gomoku --size 5 | board-put a1 | cut -d" " -f2' \
    '...../...../...../...../x....'
same 'a forced pass may be left out' 'board-put c1 <stuck' 'board-put pass c1 <stuck'
prints 'a grid stays a grid' 'board-put c1 <grid' 'ttt o last=c1
oox
.x.
..x'
fails 'an occupied square' 'board-put a1 <fork' 2 '-:1: a1 is occupied'
fails 'a move that flips nothing' 'board-new othello | board-put f5 a1' 2 'move 2: a1 flips nothing'
fails 'a needless pass' 'board-put pass <fork' 2 'not allowed'
fails 'a move after the end' 'board-put c3 <won' 2 'end of the game'

prints 'a caption is for the grid that lacks one' \
    '{ echo O to move; cat grid; echo X to move; cat grid; } | board-judge' 'ongoing o
ongoing x'
prints 'a game below a grid is no caption' \
    'echo "(;GM[4]GN[White to play];B[hh])" | cat grid - | board-judge' 'ongoing x
ongoing o'
fails 'a caption on its own' 'printf "\nO to move\n" | cat grid - | board-judge' 2 'directly below'
prints 'a comment parts grids' 'echo "# next" | cat grid - grid | board-judge | uniq -c | xargs' \
    '2 ongoing x'
fails 'a damaged top row is no title' 'printf "oo.q\n.x.\n..x\n" | board-judge -g ttt' 2 \
    '-:1: this is a damaged row'
prints 'files joined with their byte order marks' \
    'printf "\n\357\273\277" | cat grid - grid | board-judge | uniq' 'ongoing x'
fails 'grids run together' 'cat grid grid | board-judge -g ttt' 0 'as one board'
fails 'rows set apart' 'echo .x. | board-judge -g ttt' 0 'of one row'
fails 'stars that may be marks' 'printf "oo.\n.x.\n..*\n" | board-judge' 0 'reading * as x'
fails 'a board of Go' 'printf "abcdefghj\n.........\n.........\n" | board-judge -g ttt' 0 'no column i'
{
    board-new gomoku:renju --random-plies 3 --seed 1
    board-new ttt:4 --size 12x11 --turn o | board-put a1
    head -n 20 openings
    cat stuck won
} | cut -d' ' -f1-3 >shown
same 'pictures are read back' 'board-show shown | board-convert -f line' 'cat shown'
same 'with the last move marked' \
    'board-show openings | board-convert -f line' 'cut -d" " -f1-3 openings'
fails 'but not that of a resigned game' \
    'echo "ttt .../.../... x result=o" | board-show | board-judge' 2 'not played out'

prints 'legal moves' 'board-moves fork won stuck' 'b2 c2 b3 c3

pass'
prints 'open squares' 'board-moves --count fork won stuck | xargs' '4 0 0'
prints 'moves as a note' 'board-moves --note fork' 'ttt oxo/o../x.. x choices=b2,c2,b3,c3'
prints 'children are lines' 'board-moves --expand grid | head -n 1' 'ttt oox/.x./..x o last=c1'

prints 'verdicts' 'board-judge fork won stuck' 'ongoing x
x wins
ongoing o 2-2'
prints 'a resignation' 'echo "ttt .../.../... x result=o" | board-judge' 'o wins'
prints 'all games over' 'board-judge -q won won' ''
fails 'a game goes on' 'board-judge -q won fork' 1 ''
prints 'records after a bad one are read' \
    'echo "ttt xxx/ooo/... x" | cat fork - won | board-judge 2>log; grep -q "judge: -:2: " log' \
    'ongoing x
x wins'

prints 'safe only draws' 'board-pick -s safe -p move fork' b2
for strategy in minimax win best; do
    prints "$strategy wins" "board-pick -s $strategy -p move fork" b3
done
prints 'scores are for x, the best for the mover first' \
    'echo "ttt xx./oo./x.. o" | board-pick -s minimax -p scores | cut -d" " -f1' 'c2=-999999999'
prints 'choices narrow' 'echo "ttt oxo/o../x.. x choices=c3,c2" | board-pick -s win -p move' c2
fails 'an illegal choice' 'echo "ttt oxo/o../x.. x choices=a1" | board-pick' 2 'choices=: a1'
prints 'a finished game passes through' 'board-pick won; board-pick -p move won' 'ttt xxx/oo./... o
none'
prints 'a pass is a ply' 'board-pick -p move stuck' pass
prints 'gomoku ties go to the centre' 'board-new gomoku | board-pick -s greedy -p move' h8
prints 'each ply' 'board-new ttt | board-pick --plies all --each | board-judge | tail -n 2' 'ongoing x
draw'
same 'a list is a pipeline' 'board-pick -s minimax,random -d 1 --seed 3 openings' \
    'board-pick -s minimax -d 1 -p notes openings | board-pick -s random --seed 3'
same 'threads change nothing' 'board-pick -s minimax,random -d 2 --plies 3 --seed 3 -j 3 openings' \
    'board-pick -s minimax,random -d 2 --plies 3 --seed 3 -j 1 openings'
prints 'a spent limit still gives a move' \
    'board-new gomoku | board-pick -s minimax --nodes 1 | board-pick -s safe -t 1ms | board-judge' \
    'ongoing x'
fails 'the trace is on standard error' 'board-pick -s minimax --trace fork' 0 'depth=3'

# Sends each record only once the answer to the one before has come.
converse() {
    mkfifo answers
    exec 3<>answers
    for _ in 1 2 3; do
        cat fork
        read -r answer <&3
        echo "$answer" >>heard
    done | timeout 60 board-pick -s win -p move -j 2 >&3
    xargs <heard
}
prints 'a filter can be driven line by line' converse 'b3 b3 b3'

for game in ttt 'othello --size 6' 'gomoku --size 7'; do
    succeeds "the example script ends a game of $game" \
        "sh '$ROOT/share/tesuji/examples/play-out.sh' $game | grep -E 'wins|draw'"
done

replay_transcripts() {
    while read -r moves; do
        board-put "$moves" <start
    done <"$TESUJI_TEST_DATA/othello/wthor-2021-transcripts.txt" | board-judge | sed 's/.* //'
}

# Writes each position as a record, and the points that x may take to the file "allowed".
renju_records() {
    awk -F '\t' '!/^#/ {
        rows = ""
        for (row = 15; row >= 1; row--) {
            for (column = 1; column <= 15; column++) {
                point = "," substr("abcdefghijklmno", column, 1) row ","
                cell = index("," $2 ",", point) ? "x" : index("," $3 ",", point) ? "o" : "."
                rows = rows cell
                if (cell == "." && !index("," $6 ",", point))
                    printf "%s ", substr(point, 2, length(point) - 2) >"allowed"
            }
            rows = rows (row > 1 ? "/" : "")
        }
        print "" >"allowed"
        print "gomoku:renju", rows, "x"
    }' "$TESUJI_TEST_DATA"/gomoku/renju-forbidden-*.tsv
}

if have_data 'tournament games and renju positions'; then
    board-new othello >start
    same 'tournament games end with their recorded scores' replay_transcripts \
        "sed -n 's/^.Result \"\(.*\)\".*/\1/p' '$TESUJI_TEST_DATA/othello/wthor-2021.pgn'"
    renju_records >renju
    prints 'all the renju positions are there' 'grep -c . renju' 45
    same 'renju forbids exactly the listed points' 'board-moves renju' "sed 's/ \$//' allowed"
fi
