#!/bin/sh
# board-show.
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"

escape=$(printf '\033')
echo 'othello ..../xxx./.xo./.... o last=a2 moves=a2 choices=a1,c1 score=-3 best=a1' >noted
echo 'ttt .../.../... x x=%1B[2J%C2%9B%0A<b>&"%FF k'"$escape"'=1' >hostile

prints 'marks and captions' 'board-show noted' '  a b c d
1 @ . ? .
2(x)x x .
3 + x o .
4 . . . .
othello, move 2: o to move (white)
discs: x 4, o 1
last: a2
legal: a1 c1 a3
choices: a1 c1
best: a1
score: -3 discs for x'
prints 'a winning line' 'board-new ttt | board-put a1 b1 b2 c1 c3 | board-show' '  a b c
1 X o o
2 . X .
3 . .(X)
ttt, move 5: x wins
last: c3
winning line: a1 b2 c3'
prints 'gomoku counts rows from the bottom, and renju marks what is forbidden' \
    'echo "gomoku:renju ......./...x.../...x.../.xx..../......./......./....... x" | board-show |
        grep -F -e ! -e forbidden' '4 . x x ! . . .
forbidden to x: d4'
prints 'which white sees too' \
    'echo "gomoku:renju ......./...x.../...x.../.xx..../......./......./....... o" | board-show |
        grep forbidden' 'forbidden to x: d4'

echo 'ttt .o./.x./... x last=b1 score=29995 best=c3 pv=c3,a1 scores=b3:0,c3:29995,a1:-29996,c1:-120' >scored
prints 'scores stand on their squares, and wins are in words' 'board-show scored' '     a    b    c
1 loss   (o)-120
2    .    x    .
3    .    0 @win
ttt, move 3: x to move
last: b1
best: c3
score: x wins in 5 plies
scores: c3:win b3:0 c1:-120 a1:loss
line: c3 a1'
prints 'the best scores are those of the side to move' \
    "sed 's/ x last=b1/ o/; s/best=c3//' scored | board-show --top 2 --no-captions" '     a    b    c
1  win    o -120
2    .    x    .
3    .    .    .'
prints '--line draws an estimated line in their place' 'board-show --line --no-captions scored' '   a  b  c
1  2 (o) .
2  .  x  .
3  .  .  1'
echo 'ttt .o./.x./... x value=x best=a1 pv=a1,c3,a2,a2,c2' >solved
prints 'a solved line is numbered, as far as it is legal' 'board-show --no-captions solved' '   a  b  c
1  1  o  .
2  3  x  .
3  .  .  2'
prints '--no-numbers' 'board-show --no-numbers --no-captions solved' '  a b c
1 @ o .
2 . x .
3 . . .'
prints 'Connect Four' 'echo 4455667 | board-show -g connect4 | sed 1,5d' '2 . . . o o o .
1 . . . X X X(X)
connect4, move 7: x wins (red)
last: g1
winning line: d1 e1 f1 g1'
prints 'a pass' 'echo d3c3b3b2f5a3a1c1pa | board-show | grep -e ^last -e ^1' '1 x .(o). . . . .
last: x passed, after c1'

prints 'discs in a UTF-8 locale' 'LC_ALL=C.UTF-8 board-show --color always noted | grep -c ●' 2
prints 'colour but no Unicode in another' \
    "board-show --color always noted >out; grep -c '$escape' out; ! grep ● out" 4
same 'neither in a pipe' 'LC_ALL=C.UTF-8 board-show noted' 'board-show noted'
prints 'notes send nothing to a terminal' 'board-show hostile | tail -n 3' \
    'x: \x1B[2J\xC2\x9B\x0A<b>&"\xFF
k\x1B: 1'
same '--delay changes only the speed' 'board-show --delay 1ms noted noted' 'board-show noted noted'

texts() {
    sed -n 's/.*>\([^<]*\)<\/text>.*/\1/p'
}

prints 'SVG numbers the moves and scores the best' \
    'board-show -f svg noted | texts | sed -n 9,10p' '-3
1'
prints 'scores in SVG' 'board-show -f svg --no-captions scored | texts | sed 1,6d | xargs' 'loss -120 0 win'
prints 'a line in SVG' 'board-show -f svg --no-captions solved | texts | sed 1,6d | xargs' '1 3 2'
prints 'SVG with no numbers and no captions' \
    'board-new ttt | board-put a1 b2 | board-show -f svg --no-numbers --no-captions | texts | xargs' 'a b c 1 2 3'
prints 'a flipped disc keeps the colour of who played it under its number' \
    "echo f5f6e6f4 | board-show -f svg | grep -B 2 'stroke=.none.>1<' | grep -o \"fill='[^']*'\" | xargs" \
    'fill=#fbfbf8 fill=#1b1b1b fill=#fff'
prints 'many records make one sheet' \
    'board-show -f svg noted hostile noted noted >sheet.svg; grep -c "<svg" sheet.svg; texts <sheet.svg | grep -c "to move"' \
    '1
4'
prints 'notes stay text in SVG' "! grep -e '<b>' -e '$escape' sheet.svg && grep -c '&#60;b&#62;&#38;' sheet.svg" 1
if have_program xmllint; then
    prints 'the sheet is well formed' 'xmllint --noout sheet.svg' ''
fi
prints 'no records make no picture' 'board-show -f svg /dev/null' ''
fails 'a bad record is left out of the sheet' 'echo f5f5 | board-show -f svg noted - >part.svg' 2 'move 2'
same 'which is still whole' 'cat part.svg' 'board-show -f svg noted'
