#!/bin/sh
# Games as other programs save them: fouls, passes, swaps, resignations and character sets.
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"
# shellcheck source=tests/cli/board/records/lib.sh
. "$ROOT/tests/cli/board/records/lib.sh"

# The last move makes two threes.
foul='h10 a1 h9 a3 f8 a5 g8 a7 h8'
echo "$foul" | board-convert -g gomoku -f psq >foul.psq
prints 'a foul loses' 'board-judge -g gomoku:renju foul.psq' 'o wins'
board-convert -g renju foul.psq >fouled
for format in line grid json pgn sgf; do
    same "a foul through $format" "board-convert -f $format fouled | board-convert -f line" 'cat fouled'
done
fails 'nothing follows a foul' "echo $foul b1 | board-convert -g renju" 2 'b1 comes after the end'
fails 'board-put refuses a foul' "board-new renju | board-put $foul" 2 'move 9: h8'

reads 'a renju player may pass' '(;GM[4]RU[Renju];B[hh];W[];B[ii])' 'gomoku:renju o moves=h8,pass,i7'
cp out passed
for format in json pgn sgf moves; do
    same "a pass through $format" "board-convert -f $format passed | board-convert -g renju" 'cat passed'
done
fails 'psq cannot hold it' 'board-convert -f psq passed' 2 'cannot hold a pass'
fails 'nor can a list of moves start with it' "echo '(;GM[4]RU[Renju];B[];W[hh])' | board-convert -f moves" 2 'x first'
fails 'board-put refuses it' 'board-new renju | board-put h8 pass' 2 'move 2: pass'
refuses 'an Othello player may not' '(;GM[2];B[])' '1: move 1: pass'

reads 'sgf: a resignation' '(;GM[4]RE[B];B[hh];W[resign])' 'gomoku o moves=h8 result=x'
reads 'sgf: a swap' '(;GM[4];B[hh];W[swap];B[ii])' 'gomoku x moves=h8,i7'
reads 'sgf: a game named by its event' '(;EV[reversi.1]SZ[8];B[fe])' 'othello o moves=f5 event=reversi.1'
for draw in 1/2-1/2 0.5-0.5 ½-½; do
    reads "pgn: $draw" "[Result \"$draw\"]\n1. f5 $draw" 'othello o moves=f5 result=draw'
done
reads 'pgn: a resignation' '1. f5 d6 2. resign' 'othello x moves=f5,d6 result=o'
seats='[Black "a"]\n[White "b"]\n[GameType "61,15"]\n1. h8 h9 2. h6'
reads 'pgn: the second seat keeps white' "$seats white 3. -- i7 1-0" 'gomoku x moves=h8,h9,h6,i7 result=x x=a o=b'
reads 'pgn: it takes black' "$seats black 3. i7 1-0" 'gomoku x moves=h8,h9,h6,i7 result=o x=b o=a'
reads 'pgn: and wins before the next stone' "$seats black 0-1" 'gomoku o moves=h8,h9,h6 result=x x=b o=a'
reads 'pgn: quotes within a tag' '[Black "Al "Ace" Bo"]\n1. f5 d6 *' 'othello x moves=f5,d6 x=Al%20"Ace"%20Bo'
warns 'pgn: cut short' '[Event "a"]\n1. f5 d6' 'othello x moves=f5,d6 event=a' 'may be cut short'
small='BO[4 ---- -O*- -*O- ---- *]'
reads 'ggf: adjourned' "(;GM[Othello]RE[+3:l]${small}B[A2];)" 'othello o moves=a2'
prints 'ggf has no event' "echo 'othello ..../.ox./.xo./.... x event=a x=b' | board-convert -f ggf" \
    "(;GM[Othello]PB[b]TY[4]RE[?]$small;)"
start=---------------------------OX------XO---------------------------
reads 'obf: a score with no move' "$start O; +18;" 'othello o score=-18'
reads 'obf: moves' "$start O;f4F3" "othello o moves=f4,f3 start=$(board-new othello | cut -d ' ' -f 2):o"
prints 'obf: points are not discs' \
    "echo '$(board-new othello) score=3 best=f5 unit=points' | board-convert -f obf" "$start X;"

reads 'sgf: GB2312' '(;GM[4]CA[gb2312]PB[\0315\0365];B[hh])' 'gomoku o moves=h8 x=王'
reads 'sgf: Shift JIS, with a backslash in a character' '(;GM[4]CA[Shift_JIS]PB[\0225\0134];B[hh])' \
    'gomoku o moves=h8 x=表'
reads 'sgf: windows-1251' '(;GM[4]CA[windows-1251]PB[\0337];B[hh])' 'gomoku o moves=h8 x=Я'
reads 'sgf: UTF-8 under an old declaration' '(;GM[4]CA[gb2312]PB[王];B[hh])' 'gomoku o moves=h8 x=王'
warns 'sgf: an unknown character set' '(;GM[4]CA[none]PB[\0337];B[hh])' 'gomoku o moves=h8 x=%DF' 'from none'

warns 'comments get one warning for a file' '(;GM[4];B[hh]C[a])(;GM[4];B[aa]C[b])' 'gomoku o moves=h8
gomoku o moves=a15' 'comments and variations'
warns 'a lone move' 'j7\nk7' 'gomoku o moves=j7
gomoku o moves=k7' 'board-ask picker'
refuses 'a lone move of no known game' b2 '1: cannot tell which game these moves are of; give --game; to play'
printf 'xxx\nooo\n...\n' >both
fails 'a board that both have won' 'board-judge both' 2 'both'
printf 'xxx\noo.\n.o.\n' >late
fails 'play after a win' 'board-judge late' 0 'play went on after the game was won'
prints 'a win by the last move' "printf 'xxx\noo.\n...\n' | board-judge" 'x wins'

for table in 'X,O,\n,X,\nO,,' 'X;O;.\n.;X;.\nO;.;.' 'X\tO\t\n\tX\t\nO\t\t' '"X","O",""\r\n"","X",""\r\n"O","",""' \
    ',a,b,c\n1,X,O,\n2,,X,\n3,O,,' '| X || O ||   |\n|   || X ||   |\n| O ||   ||   |' \
    "['X', 'O', ' ']\n[' ', 'X', ' ']\n['O', ' ', ' ']" "[['X', 'O', None], [None, 'X', None], ['O', None, None]]"; do
    printf '%b\n' "$table" >table
    prints "a table: $table" 'board-convert -f line table' 'ttt xo./.x./o.. x'
done
printf '[[ 1 -1  0]\n [ 0  1  0]\n [-1  0  0]]\n' >table
fails 'a table of numbers gets a warning' 'board-convert -f line table >out' 0 'reading 0 as an empty square'
prints 'and is read so' 'cat out' 'ttt xo./.x./o.. x'

for table in '0,0,0,0\n0,0,0,0\n0,2,0,0\n0,1,0,0' '0 0 0 0\n0 0 0 0\n0 -1 0 0\n0 1 0 0' ',,,\n,,,\n,Y,,\n,R,,'; do
    printf '%b\n' "$table" >table
    prints "a table: $table" 'board-convert -g connect4 -f line table 2>/dev/null' 'connect4 ..../..../.o../.x.. x'
done
fails 'columns of no known game' 'echo 4453 | board-judge' 2 'for a list of columns, give --game'

board-new connect4 -n 5 | board-pick -s random --plies all --seed 1 >four
board-new connect4 --size 9x7 --turn o --random-plies 5 --seed 1 >other
for format in grid json pgn sgf; do
    same "connect4 through $format" "board-convert -f $format four other | board-convert -f line" 'cat four other'
done
same 'connect4 through moves' 'board-convert -f moves four | board-convert -g connect4' 'cat four'
for format in obf ggf psq; do
    fails "$format does not hold connect4" "board-convert -f $format four" 2 'not connect4'
done

{
    board-new ttt
    head -c 17000000 /dev/zero | tr '\0' x
    printf '\nf5d6\nbad\n'
} >long
fails 'a line that is too long' 'board-judge long >out 2>messages' 2 ''
prints 'is skipped, and the lines keep their numbers' 'cat out; cut -d : -f 3 messages' 'ongoing x
ongoing x 3-3
2
4'
