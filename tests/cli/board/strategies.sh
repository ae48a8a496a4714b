#!/bin/sh
# The strategies that take a number, the forms of analysis, and Connect Four in the filters.
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"

echo 'ttt oxo/o../x.. x' >fork
board-new othello | board-put f5 d6 >discs
board-new ttt -n 200 >empty

notes() {
    tr ' ' '\n' | sed -n "s/^$1=//p"
}

moves_played() {
    board-pick --seed 1 -p move "$@" | sort -u | paste -sd ' '
}

fails 'an unknown strategy gets the list' 'board-pick -s bets fork' 2 'best, near, top, level, book'
fails 'a number out of range' 'board-pick -s level:11 fork' 2 'level takes a level from 1 to 10'
fails 'a number that is none' 'board-pick -s top:few fork' 2 'top takes a number of moves'
fails 'a number for a strategy that takes none' 'board-pick -s random:2 fork' 2 'takes no number'
prints 'each strategy has its own depth' \
    'board-pick -s safe:1,best:3 -d 20 -p notes discs | notes depth' 3
prints 'the others follow -d' 'board-pick -s safe:1,best -d 2 -p notes discs | notes depth' 2

prints 'near keeps the ties' 'echo "ttt x../.../... o" | board-pick -s near -p notes | notes choices' b2
prints 'near,random varies' 'moves_played -s near,random empty' 'a1 a2 a3 b1 b2 b3 c1 c2 c3'
same 'near with a margin keeps the moves within it' \
    'board-pick -s near:3 -d 4 -p notes discs | notes choices | tr , "\n" | sort' \
    "board-pick -d 4 -p scores discs | tr ' ' '\n' |
        awk -F = 'NR == 1 { best = \$2 } \$2 >= best - 3 { print \$1 }' | sort"
same 'top keeps the best few' 'board-pick -s top:2 -d 4 -p notes discs | notes choices | tr , "\n" | sort' \
    "board-pick -d 4 -p scores discs | tr ' ' '\n' | sed '3,\$d; s/=.*//' | sort"
prints 'top alone plays the best' 'board-pick -s top:4 -p move fork' b3
fails 'best,random names the cure' 'board-pick -s best,random fork' 0 'near,random'
fails 'a lone digit names the cure' 'echo 4 | board-pick' 2 'board-ask picker'
fails 'old choices name the cure' 'board-pick -d 1 -p notes discs | board-pick -d 2' 0 '-p analysis'

prints 'analysis scores each move' 'board-pick -s minimax -p analysis fork | notes scores' \
    'b3:999999997,b2:0,c2:0,c3:0'
prints 'and binds no later picker' \
    'board-pick -s minimax -p analysis fork | board-moves | tr " " "\n" | wc -l' 4
prints 'points are marked' 'board-pick -s greedy -p notes discs | notes unit' points
prints 'the last scorer sees only what was left' 'board-pick -s win,minimax -p scores fork' b3=999999997
same 'lines come best first' 'board-pick -s top:3 -d 4 -p lines discs | notes best' \
    "board-pick -d 4 -p scores discs | tr ' ' '\n' | sed '4,\$d; s/=.*//'"
same 'each line starts with its move' 'board-pick -s top:3 -d 4 -p lines discs | notes pv | cut -d , -f 1' \
    'board-pick -s top:3 -d 4 -p lines discs | notes best'

prints 'mcts wins' 'board-pick -s mcts:500 -p move fork' b3
prints 'mcts counts playouts' 'board-new connect4 | board-pick -s mcts:300 -p notes | notes nodes' 300
same 'level 10 is best' 'board-pick -s level:10 -d 3 discs' 'board-pick -d 3 discs'
same 'a level follows the seed, on any threads' 'board-pick -s level:2 --seed 4 --plies all -j 3 empty' \
    'board-pick -s level:2 --seed 4 --plies all -j 1 empty'
prints 'level 1 can be beaten, and level 9 seldom' \
    "for level in 1 9; do
        board-pick -s level:\$level --seed 1 --plies all empty | board-judge |
            awk '/wins/ { n++ } END { print n + 0 }'
    done | awk '{ print (NR == 1 ? \$1 > 50 : \$1 < 10) }' | paste -sd ' '" '1 1'

# The farthest that a stone fell from all those before it.
farthest_stone() {
    notes moves | awk -F , 'function apart(a, b) { return a > b ? a - b : b - a }
        {
            for (i = 1; i <= NF; i++) {
                column[i] = index("abcdefghijklmno", substr($i, 1, 1))
                row[i] = substr($i, 2) + 0
                nearest = i == 1 ? 0 : 99
                for (j = 1; j < i; j++) {
                    distance = apart(row[i], row[j])
                    if (apart(column[i], column[j]) > distance) distance = apart(column[i], column[j])
                    if (distance < nearest) nearest = distance
                }
                if (nearest > farthest) farthest = nearest
            }
        }
        END { print farthest }'
}
prints 'level 1 stays near the play' \
    'board-new gomoku -n 10 | board-pick -s level:1 --seed 1 --plies all | farthest_stone' 2

prints 'connect4: columns are moves' 'echo 4453 | board-convert -g connect4 | notes moves' d1,d2,e1,c1
fails 'connect4: a full column' 'echo 4444444 | board-judge -g connect4' 2 'column 4 is full'
fails 'connect4: a floating stone' 'echo "connect4 ..../x.../..../.... o" | board-judge' 2 'none below'
prints 'connect4: a known value' \
    'echo 5554224333234511764415115 | board-solve -g connect4 | notes value' o
prints 'connect4: the solved line wins' \
    "echo 5554224333234511764415115 | board-solve -g connect4 >solved &&
        board-put \$(notes pv <solved) <solved | board-judge" 'o wins'
for strategy in best win minimax greedy mcts:200 near top; do
    prints "connect4: $strategy takes the win" \
        "echo 121212 | board-pick -g connect4 -s $strategy -d 4 -p move" a4
done
prints 'connect4: safe blocks' 'echo 12121 | board-pick -g connect4 -s safe:2 -p move' a4
