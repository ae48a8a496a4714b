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
score: -3 for x'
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
forbidden: d4'
prints 'a pass' 'echo d3c3b3b2f5a3a1c1pa | board-show | grep -e ^last -e ^1' '1 x .(o). . . . .
last: x passed, after c1'

prints 'discs in a UTF-8 locale' 'LC_ALL=C.UTF-8 board-show --color always noted | grep -c ●' 2
prints 'colour but no Unicode in another' \
    "board-show --color always noted >out; grep -c '$escape' out; ! grep ● out" 4
same 'neither in a pipe' 'LC_ALL=C.UTF-8 board-show noted' 'board-show noted'
prints 'notes send nothing to a terminal' 'board-show hostile | tail -n 3' \
    'x: \x1B[2J\xC2\x9B\x0A<b>&"\xFF
k\x1B: 1'
same '--delay changes only the pace' 'board-show --delay 1ms noted noted' 'board-show noted noted'

texts() {
    sed -n 's/.*>\([^<]*\)<\/text>.*/\1/p'
}

prints 'SVG numbers the moves and scores the best' \
    'board-show -f svg noted | texts | sed -n 9,10p' '-3
1'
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
