#!/bin/sh
# The best strategy in gomoku and ttt:K, its weights, and learning them.
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"

shipped=$ROOT/share/tesuji/gomoku.weights
hand_set=$ROOT/share/tesuji/gomoku-hand-set.weights

# stones GAME TURN 'X POINTS' 'O POINTS': a record of 15x15, reachable or not.
stones() {
    awk -v game="$1" -v turn="$2" -v xs="$3" -v os="$4" 'BEGIN {
        for (i = split(xs, points, " "); i > 0; i--) stone[points[i]] = "x"
        for (i = split(os, points, " "); i > 0; i--) stone[points[i]] = "o"
        for (row = 15; row >= 1; row--) {
            for (column = 0; column < 15; column++) {
                point = sprintf("%c%d", 97 + column, row)
                rows = rows (point in stone ? stone[point] : ".")
            }
            rows = rows (row > 1 ? "/" : "")
        }
        print game, rows, turn
    }'
}

# picks NAME MOVE GAME TURN 'X POINTS' 'O POINTS': that move, however short the search.
picks() {
    stones "$3" "$4" "$5" "$6" >position
    for limit in '--nodes 1' '-d 1' '--nodes 3000 -j 2'; do
        prints "$1, $limit" "board-pick $limit -p move position" "$2"
    done
}

note() {
    sed "s/.* $1=//; s/ .*//"
}

picks 'a five comes before a block' e1 gomoku x 'a1 b1 c1 d1' 'f8 g8 h8 i8'
picks 'a four is blocked' e15 gomoku x 'g8 h8 i8' 'a15 b15 c15 d15'
picks 'six win in freestyle' d1 gomoku x 'a1 b1 c1 e1 f1' 'a15 b15 c15 d15'
picks 'six do not win in standard' e15 gomoku:standard x 'a1 b1 c1 e1 f1' 'a15 b15 c15 d15'
picks 'six win for o in renju' d1 gomoku:renju o 'a15 b15 c15 d15' 'a1 b1 c1 e1 f1'
picks 'a five may also make two threes' h8 gomoku:renju x 'd8 e8 f8 g8 h9 h10 i9 j10' 'c8'

stones gomoku x 'a1 c1' 'f8 g8 h8 i8' >lost
succeeds 'a lost game still gets a block' 'board-pick -p move lost | grep -Ex "e8|j8"'
prints 'and is scored as lost' 'board-pick -p notes lost | note score' -29998
stones gomoku:renju x 'f8 g8 h9 h10 m3' 'i7 j6 k5 l4' >barred
prints 'the only defence is forbidden' 'board-pick --plies 2 barred | board-judge' 'o wins'
stones gomoku:renju o 'f8 g8 h9 h10 m3' 'j6 k5 l4' >to-bar
prints 'o wins by a four that x may not block' 'board-pick -p move to-bar' i7
stones gomoku x 'a1 b1 c1 d1 h8' 'a15 c15' | sed 's/$/ choices=h9,j3/' >narrowed
succeeds 'choices are kept to, though a five is left out' \
    'board-pick -d 3 -p move narrowed | grep -Ex "h9|j3"'
prints 'the last point is played' \
    'echo gomoku xxoox/ooxxo/xx.ox/ooxxo/xxoox o | board-pick | board-judge' draw
prints 'x passes if every point is forbidden' \
    'echo gomoku:renju xxx.xx/ooxxoo/xxooxx/ooxxoo/xxooxx x | board-pick -p move' pass
prints 'the first stone goes in the centre' 'board-new gomoku | board-pick -p move' h8
prints 'every move gets a score' \
    'board-new gomoku --random-plies 5 --seed 1 | board-pick -d 2 -p scores | wc -w | xargs' 220

# Wins by fours that the selective search alone does not see.
cat >fours <<'END'
gomoku .............../....oo........./...oxxxxo....../..x..xxo......./....oxoo.o...../..oooxoxxx...../..oxooo......../..xoxxxo......./..oxxx........./.............../.............../.............../.............../.............../............... x
gomoku ....x........../.....o........./....xo.o..xoxo./...o.oxox.oxo../...xo..xoooxoxx/.oxx.xoxxxox.../.x..oo.xooxoo../..oxxxo.xxoxx../.xooo.xo.xxox../..ooxxooxoo.xo./oxx.xoxxoxxooo./...oxxoooox.xxo/...xxox...xxo../....o..xxox.o../........o.o.... x
END
prints 'the prover wins by fours' 'board-solve --threats fours fours | note value | xargs' 'x x'
prints 'and the player scores each as a win' 'board-pick -p notes fours | grep -c " score=29[0-9][0-9][0-9] "' 2
prints 'also among all the scores' 'board-pick -p scores fours | grep -c "^[a-o][0-9]*=29[0-9][0-9][0-9] "' 2
prints 'and wins' 'board-pick --plies all fours | board-judge | xargs' 'x wins x wins'

# forgets_wins: how often a depth loses a win for the mover that the one before had found.
forgets_wins() {
    board-new gomoku:renju --random-plies 8 -n 6 --seed 4 | board-pick --nodes 30 --plies all --each |
        grep -v result= | cut -d ' ' -f 1-3 | grep ' x$' | board-pick -j 1 --nodes 2000 --trace 2>&1 >/dev/null |
        awk '/ depth=1 / { won = 0 } { now = / score=29[0-9][0-9][0-9] /; lost += won && !now; wins += won = now }
            END { print (wins > 0 ? lost + 0 : "no wins") }'
}
prints 'a deeper search keeps a known win' forgets_wins 0

for start in 'gomoku --size 5' 'gomoku:renju --size 26x7' 'ttt:1' 'ttt:26 --size 26x1' \
    'ttt:7 --size 7'; do
    succeeds "plays $start to the end" \
        "board-new $start | board-pick --nodes 50 --hash 1K --plies all | board-judge -q"
done

# wins START PICKER OPPONENT: how many of four games the picker wins.
wins() {
    eval "board-new $1" | board-match --keep both --timeout 0 -n 4 "$2" "$3" 2>&1 >/dev/null |
        sed -n 's/.*A wins \([0-9]*\).*/\1/p'
}
for start in gomoku gomoku:standard gomoku:renju 'gomoku --size 20'; do
    prints "beats greedy in $start" \
        "wins '$start' 'board-pick --nodes 1000' 'board-pick -s greedy,random --seed 1'" 4
done
prints 'beats random moves in ttt:6' \
    "wins 'ttt:6 --size 10' 'board-pick --nodes 100' 'board-pick -s random --seed 1'" 4
prints 'wins ttt on 4x3' 'board-new ttt --size 4x3 | board-pick --plies all | board-judge' 'x wins'

board-new gomoku --random-plies 3 -n 4 --seed 2 >openings
same 'the same games on any CPU and with any -j' \
    'board-pick --nodes 200 --plies all -j 3 openings | tail -n 3' \
    'TESUJI_CPU=generic board-pick --nodes 200 --plies all -j 1 openings | tail -n 3'
same 'the shipped weights are the default' 'board-pick -d 3 -p notes openings' \
    "board-pick -d 3 -p notes --weights '$shipped' openings"
prints 'the hand-set weights play too' "board-pick -d 2 -p move --weights '$hand_set' to-bar" i7

head -c 100000 "$shipped" >short.weights
{ cat short.weights && printf '\177\177' && tail -c +100003 "$shipped"; } >damaged.weights
fails 'truncated weights' 'board-pick --weights short.weights lost' 2 'short.weights: the weights are truncated'
fails 'damaged weights' 'board-pick --weights damaged.weights lost' 2 'damaged.weights: the weights are corrupt'
fails 'a file that is not weights' 'board-pick --weights openings lost' 2 'openings: not a weights file'
fails 'weights for four in a row' "board-new ttt:4 --size 5 | board-pick --weights '$shipped'" 2 \
    'gomoku.weights: there are no weights for ttt:4'

board-new gomoku --random-plies 4 -n 60 --seed 3 | board-pick --nodes 100 --plies all >games
fails 'learning reports on held-out games' 'board-learn --skip 4 games >learned.weights' 0 \
    'learned from 57 games, held out 3'
prints 'what was learned beats random moves' \
    "wins gomoku 'board-pick -d 1 --weights learned.weights' 'board-pick -s random --seed 1'" 4
same 'learning gives the same bytes on any CPU' 'head -n 8 games | board-learn -q -j 1' \
    'head -n 8 games | TESUJI_CPU=generic board-learn -q -j 2'
fails 'games that teach nothing are refused' 'board-learn --skip 300 games >none.weights' 2 \
    'no position to learn from'
same 'learning goes on from given weights' \
    "head -n 1 games | board-learn -q --epochs 1 --weights '$shipped' >same.weights &&
    board-pick -d 1 -p scores --weights same.weights openings" 'board-pick -d 1 -p scores openings'
differ 'and moves them' "head -n 20 games | board-learn -q --epochs 1 --weights '$shipped'" "cat '$shipped'"
fails "learning from another game's weights" "board-learn --weights '$TESUJI_SHARE/othello.weights' games >none.weights" \
    2 'these weights are for othello, not for gomoku'

train="TESUJI_SHARE=/nowhere sh '$ROOT/share/tesuji/train/gomoku.sh' rounds 0"
succeeds 'the training script makes weights from nothing' \
    "$train >trained.weights && board-pick -d 1 --weights trained.weights openings"
same 'a run that was stopped goes on to the same weights' \
    "rm -f rounds/[5-9].weights rounds/[6-9].*.games rounds/0.* && $train" 'cat trained.weights'
succeeds 'and does not repeat the rounds that it had finished' '[ -e rounds/4.weights ] && [ ! -e rounds/0.weights ]'
fails 'a bad percentage' "$train% " 2 'PERCENT must be a whole number'

if have_data 'published wins by fours'; then
    awk -f "$ROOT/tests/cli/board/gomoku-problems.awk" "$TESUJI_TEST_DATA/gomoku/renju-vcf-from-games.tsv" >problems
    prints 'each published win by fours is scored as a win' \
        'board-pick -p notes problems | grep -cE " (x .*score=|o .*score=-)29[0-9]{3} "' 97
fi
