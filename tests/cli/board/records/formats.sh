#!/bin/sh
# Other programs' formats, board-convert, and the script that lists blunders.
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"
# shellcheck source=tests/cli/board/records/lib.sh
. "$ROOT/tests/cli/board/records/lib.sh"

examples=$ROOT/share/tesuji/examples
start=---------------------------OX------XO---------------------------
small='BO[4 ---- -O*- -*O- ---- *]'

for list in f5d6c3 'F5 D6 C3' 'f5, d6, c3' 'f5; d6; c3' f5-d6-c3 '1. F5 d6 2. c3' '1.f5 2.d6 3.c3' \
    '1) f5 d6\n2) c3' '1 f5 d6\n2 c3' '1. f5\nd6 2. c3' 'f5d6c3 # the tiger' \
    "1. f5! d6?? \$2 2. c3"; do
    reads "moves: $list" "$list" 'othello o moves=f5,d6,c3'
done
warns 'moves: comments and variations' '1. f5 {a (b} d6 (1... f6 (1... f4)) 2. c3 ; aside' \
    'othello o moves=f5,d6,c3' 'comments and variations are dropped'
reads 'moves: gomoku' 'H8,I9\nc12b2' 'gomoku x moves=h8,i9
gomoku x moves=c12,b2'
reads 'moves: a bare list below a numbered one' '1. f5 f4\ne6f6g6' 'othello x moves=f5,f4
othello o moves=e6,f6,g6'
reads 'moves: a given game and size' 'a1 e4' 'ttt:4 x moves=a1,e4' -g ttt:4 --size 5x4
for pass in '' pa PS pass --; do
    reads "moves: a pass as '$pass'" "d3c3b3b2f5a3a1c1${pass}e3" \
        'othello x moves=d3,c3,b3,b2,f5,a3,a1,c1,pass,e3'
done
refuses 'moves: of no known game' 'b2 a1' '1: cannot tell which game these moves are of; give --game'
refuses 'moves: illegal' f5d6a1 '1: move 3: a1 flips nothing'
refuses 'moves: cut short' f5d6c "1: move 3: 'c' is not a move"
refuses 'moves: a line is missing' '1. h8 h9\n2. g8 g9\n4. a1 a2' "3: move 5: '4.' comes too soon"

reads 'pgn: tags' '[Event "A \\"B\\""]\n[Black "J\0366rg"]\n[White "?"]\n[Result "0-1"]\n\n1. f5 0-1' \
    'othello o moves=f5 result=o x=Jörg event=A%20"B"'
refuses 'pgn: illegal' '[Event "a"]\n1. f5 d6\n2. c3 c3' '3: move 4: c3 is occupied'
refuses 'pgn: a broken tag' '[Event "a"]\n[Blac\n1. f5' '2: move 1: a tag must be'
refuses 'pgn: cut after a number' '[Result "1-0"]\n1. f5 d6\n2.' '3: move 3: the game is cut short'
reads 'pgn: the rules' '[Variant "Renju"]\n1. h8 h9 *' 'gomoku:renju x moves=h8,h9'
reads 'pgn: given up' '[Result "34-30"]\n1. f5 34-30' 'othello o moves=f5 result=x'
printf '[Result "34-30"]\n1. f5 d6\n2. c3\n' >in
fails 'pgn: unfinished at the end of input' 'board-convert in' 2 'in:3: move 4: the game is cut short'
fails 'pgn: unfinished among others' 'echo 1. f5 | cat in - | board-convert' 0 '-:3: move 4 is missing'
reads 'psq: in a fence' '~~~\nPiskvorky 15x15, 8:8, 0\n8,8,0\n~~~' 'gomoku o moves=h8'

reads 'obf: scores are for the mover' "% a comment\n$start O; E3:-2; F4:+6; % more" \
    'othello o score=-6 best=f4'
reads 'obf: no side to move' "$start" 'othello o' --turn o
refuses 'obf: a square short' "${start#-} X;" '1: 63 squares'
refuses 'obf: cut to the length of a 6x6 board' "$(echo "$start" | cut -c1-37)" \
    '1: the line is cut short'
refuses 'obf: an illegal move' "$start X; A1:+2;" '1: a1 flips nothing'

reads 'ggf: two on a line' \
    "2 (;GM[Othello]PB[a]RE[-16:r]${small}B[A2/1.5/7];) (;GM[Othello]${small}B[b1];)" \
    'othello o moves=a2 result=o x=a
othello o moves=b1'
refuses 'ggf: cut short' "(;GM[Othello]${small}B[A2]W[" '1: move 2: the game is cut short'
refuses 'ggf: anti-Othello' "(;GM[Othello]TY[4a]$small;)" '1: TY[4a]'

reads 'sgf: both kinds of square' '(;GM[2];B[fe];W[d6])' 'othello x moves=f5,d6'
warns 'sgf: the main line' '(;GM[4]RU[Renju]C[a\\]\n(;b];B[hh]\n(;W[ha](;B[aa])(;B[bb]))(;W[cc]))' \
    'gomoku:renju o moves=h8,h15,a15' 'comments and variations are dropped'
reads 'sgf: a set-up' '(;GM[4]SZ[3]RU[ttt]AB[aa:ba]AW[cc];W[ca])' \
    'ttt x moves=c1 start=xx./.../..o:o'
reads 'sgf: a bracket within a character' '(;GM[4]CA[gbk]PB[\0201]];B[hh])' 'gomoku o moves=h8 x=乚'
refuses 'sgf: go' '(;GM[1]SZ[19];B[dd])' '1: GM[1] is not Othello or gomoku; give --game'
refuses 'sgf: out of turn' '(;GM[4];B[hh]\n;B[ii])' '2: move 2: x plays i7 out of turn'
refuses 'sgf: cut short' '(;GM[4];B[hh]\n;W[i' '2: move 2: the game is cut short'

reads 'psq' 'Piskvorky 20x20, 7:7, 0\n1,1,5\n2,20\na.exe\nb.zip\n-1' \
    'gomoku x moves=a20,b1 x=a.exe o=b.zip'
refuses 'psq: off the board' 'Piskvorky 15x15, 7:7, 0\n1,1,5\n16,1,0' "3: move 2: '16,1,0' is off"
reads 'an opening of Gomocup' '0,0, 1,-1, -7,7' 'gomoku o moves=h8,i9,a1'
refuses 'an opening off the board' '0,0, 8,0' "1: move 2: '8,0' from the centre is off"

printf '(;GM[2];B[fe])\nttt .../.x./... o\nh8i9\n%s X\nx..\n...\n...\n' "$start" >mixed
prints 'formats may be mixed, in any program' 'board-moves --count mixed' '3
8
223
4
8'

# whole GAME SIZE: finished and unfinished games, with names.
whole() {
    {
        board-new "$1" --size "$2" --random-plies 5 -n 4 --seed 1
        board-new "$1" --size "$2" -n 12 | board-pick -s random --plies all --seed 2
    } | sed 's/$/ x=Ann%20Lee o=Bö/'
}

for game in 'othello 8' 'othello 6' 'othello 4' 'ttt 3' 'ttt:4 6x5' 'gomoku 20' 'gomoku:standard 9' \
    'gomoku:renju 15'; do
    whole "${game% *}" "${game#* }" >games
    hints="-g ${game% *} --size ${game#* }"
    case $game in othello*) other=ggf ;; *) other=psq ;; esac
    for format in grid json pgn sgf "$other"; do
        same "$game through $format" "board-convert -f $format games | board-convert $hints -f line" \
            'cat games'
    done
    same "$game through moves" "board-convert -f moves games | board-convert $hints" \
        "sed 's/ x=.*//' games"
done
whole othello 6 | board-convert --each | cut -d' ' -f1-3 >positions
for format in obf ggf sgf pgn json; do
    same "bare positions through $format" \
        "board-convert -f $format positions | board-convert | cut -d' ' -f1-3" 'cat positions'
done
echo 'ttt x../.../... o last=a1 moves=a1 result=x x=%1B]\(;%FF forfeit=too%20slow id=7' >odd
for format in sgf pgn; do
    same "$format keeps any note" "board-convert -f $format odd | board-convert" 'cat odd'
done
prints 'of a repeated name the first is written' \
    'echo "ttt .../.../... x x=a id=1 x=b n=2" | board-convert -f sgf | board-convert' \
    'ttt .../.../... x x=a id=1 n=2'
prints 'a final pass is written' 'echo d3c3b3b2f5a3a1c1 | board-put pass | board-convert -f moves' \
    d3c3b3b2f5a3a1c1pa
prints 'obf is written with the best move' "echo '$start O; E3:-2;' | board-convert -f obf" \
    "$start O; E3:-2;"
fails 'a format for another game' 'echo h8 | board-convert -f ggf' 2 'holds only othello'
fails 'a format that needs the moves' 'echo "ttt x../.../... o" | board-convert -f moves' 2 \
    'needs all the moves'

prints '--each' 'echo "ttt xo./.../... x moves=a1,b1 result=o score=1 id=3" | board-convert --each' \
    'ttt .../.../... x next=a1 id=3
ttt x../.../... o last=a1 next=b1 moves=a1 id=3
ttt xo./.../... x moves=a1,b1 result=o score=1 id=3'
prints '--canonical turns the notes too' \
    'echo "ttt .../.../.ox x last=b3 moves=c3,b3 choices=a1,c2 best=c2 scores=c2:1 votes=c2:2,a1:1" | board-convert --canonical' \
    'ttt xo./.../... x last=b1 moves=a1,b1 choices=a2,c3 best=a2 scores=a2:1 votes=a2:2,c3:1'
prints '--canonical keeps the usual start for a list of moves' \
    'printf "%s\n" f5d6 e6f4 d3c5 c4e3 | board-convert --canonical -f moves | uniq' d3c5

all_positions() {
    board-new ttt >level
    while [ -s level ]; do
        cat level
        board-moves --expand level | cut -d' ' -f1-3 | sort -u >next
        mv next level
    done
}
prints 'ttt has 765 positions up to symmetry' \
    'all_positions | board-convert --canonical | sort -u | grep -c .' 765

prints 'blunders in ttt' \
    "echo 'b2 b1 a1 c3 c1 a3' | board-convert -g ttt | sh '$examples/blunders.sh' 1 -s minimax -d 9" \
    'game 1, move 2: o played b1, not a1 (+0, then x wins)
game 1, move 5: x played c1, not a2 (x wins, then +0)'
fails 'blunders in a bad game' "echo f5f5 | sh '$examples/blunders.sh' 1" 2 'move 2'
prints 'best play has no blunder' "board-new othello --size 4 | board-pick -s minimax -d 30 --plies all |
    sh '$examples/blunders.sh' 1 -s minimax -d 30" ''

have_data 'games of other programs' || exit 0
cd "$TESUJI_TEST_DATA" || exit
while read -r file count; do
    prints "$file" "board-convert $file 2>/dev/null >'$scratch/all' && grep -c . '$scratch/all'" "$count"
    case $file in *.obf) format=obf ;; *) format=sgf ;; esac
    same "$file through $format" "board-convert -f $format $file 2>/dev/null | board-convert" "cat '$scratch/all'"
done <<'END'
othello/fforum-1-19.obf 19
othello/fforum-20-39.obf 20
othello/fforum-40-59.obf 20
othello/ggs-2003.ggf 12
othello/ggs-variants.ggf 3
othello/wthor-1977.pgn 12
othello/wthor-2021.pgn 320
othello/wthor-2021-transcripts.txt 320
othello/wthor-2021-two-games.sgf 2
othello/xot-300.txt 300
gomoku/games/pisq-renjusolver-20x20.psq 1
gomoku/games/rapfi-pentazen-10-games.sgf 10
gomoku/games/renju-comma-lists.txt 2
gomoku/games/variations.sgf 2
gomoku/games/zjrenju.sgf 1
gomoku/openings-gomocup2025-freestyle15.txt 12
gomoku/openings-gomocup2026-freestyle15.txt 12
END
same 'PGN gives the published transcripts' 'board-convert -f moves othello/wthor-2021.pgn' \
    'cat othello/wthor-2021-transcripts.txt'
same 'and the published counts of discs' "board-judge othello/wthor-2021.pgn | sed 's/.* //'" \
    "sed -n 's/^.Result \"\(.*\)\".*/\1/p' othello/wthor-2021.pgn"
same "Edax's SGF gives the same games" 'board-convert -f moves othello/wthor-2021-two-games.sgf' \
    'head -n 2 othello/wthor-2021-transcripts.txt'
