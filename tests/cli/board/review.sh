#!/bin/sh
# board-review, and blunders.sh on top of it.
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"

# After b2, only a corner holds the draw for o.
echo b2 b1 a1 c3 c1 a3 | board-convert --game=ttt | sed 's/$/ x=A%20%3Cb%3E o=B/' >ttt
board-new othello --size 6 --random-plies 99 --seed 2 >discs

prints 'the losing move is found' "board-review -f tsv ttt | awk '\$6 > 0 { print \$2, \$3, \$4 }' | head -n 1" \
    '2 o b1'
prints 'the text marks it, and says who wins' 'board-review ttt | grep -c "b1?? .* x wins in"' 1
prints 'the totals name the players' 'board-review ttt | tail -n 2 | cut -d : -f 1' 'x (A <b>)
o (B)'
prints 'JSON has the keys' 'board-review -f json ttt | head -n 1 | grep -o "\"[a-z]*\":" | paste -sd ""' \
    '"game":"ply":"side":"move":"best":"loss":"score":'
prints 'games are numbered' 'board-review -f tsv ttt ttt | cut -f 1 | uniq | paste -sd " "' '1 2'
prints 'names stay text in SVG' 'board-review -f svg ttt | grep -c "A &#60;b&#62;"' 1
prints 'several games make one drawing' 'board-review -f svg ttt ttt | grep -c "<svg"' 1
same 'threads change nothing' 'cat discs ttt discs | board-review -d 2 -j 3' \
    'cat discs ttt discs | board-review -d 2 -j 1'
same 'the last 16 scores are exact' 'board-review -f tsv discs | cut -f 7 | tail -n 16' \
    "board-convert --each discs | tail -n 16 | board-solve | grep -o 'score=[-0-9]*' | cut -d = -f 2"
prints 'a loss is the fall of the exact score' \
    "board-review -f tsv discs | tail -n 16 |
        awk 'NR > 1 { right += \$6 == (\$3 == \"x\" ? before - \$7 : \$7 - before) } { before = \$7 }
            END { print right }'" 15
fails 'a position has nothing to review' 'echo "ttt oxo/o../x.. x" | board-review' 1 'no moves to review'
fails 'strategies with no scores' 'board-review -s random ttt' 2 'give no scores'
prints 'blunders.sh' "sh '$ROOT/share/tesuji/examples/blunders.sh' 100 <ttt | head -n 1 | cut -d , -f 1,2" \
    'game 1, move 2: o played b1'
