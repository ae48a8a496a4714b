#!/bin/sh
# The Othello engine, through board-solve, board-pick and board-learn.
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"

shipped=$TESUJI_SHARE/othello.weights

# note KEY: its value in each record.
note() {
    sed -n "s/.* $1=\([^ ]*\).*/\1/p" | xargs
}

# lacks NAME COMMAND KEY: the one record that comes out has a best move, but no such note.
lacks() {
    prints "$1" "$2 | grep ' best=' | grep -vc ' $3='" 1
}

# ending PLIES: a fixed position after that many plies.
ending() {
    board-new othello | board-pick -s greedy --plies "$1" | cut -d ' ' -f 1-3
}

ending 44 >short
ending 20 >long

prints '4x4 is solved' 'board-new othello --size 4 | board-solve | note score' -10
same 'the line ends in the score' 'board-solve short | note score' \
    "board-put \$(board-solve short | note pv) <short | board-judge | awk -F '[ -]' '{ print \$(NF - 1) - \$NF }'"
lacks '--wld gives no score' 'board-solve --wld short' score
same '--wld gives the winner' 'board-solve --wld short | note value' 'board-solve short | note value'
same '--all agrees with the scores of board-pick' \
    "board-solve --all short | sed 's/.* last=\([^ ]*\).* score=\([^ ]*\).*/\1=\2/' | sort" \
    "board-pick -d 60 -p scores short | tr ' ' '\n' | sort"
for limit in '--nodes 1' '--nodes 50000' '-t 1ms' '-d 6' '-j 3 --nodes 200000'; do
    prints "$limit leaves the value unknown" \
        "! board-solve $limit long >answer && grep -oE '(value|score|best)=[^ ]*' answer" value=unknown
    succeeds "$limit still gives a legal move" \
        "board-pick $limit -p move long >move && board-moves long | grep -wF \"\$(grep . move || echo none)\""
done
fails 'nothing solved is status 1' 'board-solve --nodes 1000 long' 1 ''
lacks 'an estimate has no value' 'board-pick -d 6 -p notes long' value
lacks 'the best of some moves has no value' \
    "sed \"s/\$/ choices=\$(board-moves short | cut -d ' ' -f 1,2 | tr ' ' ,)/\" short | board-pick -p notes" value
fails '--threats is refused' 'board-solve --threats fours short' 2 'for gomoku'

cat >odd <<'END'
othello xxxxxxxx/xxxxxxxx/xxxxxxxx/xxx..xxx/xxx..xxx/xxxxxxxx/xxxxxxxx/xxxxxxxx o
othello ......../......../......../...xo.../......../......../......../........ o
othello xo....../......../......../......../......../......../......../........ o
othello xo....../......../......../......../......../......../......../......oo x
END
prints 'positions that no game could reach' 'board-solve odd | note score' '64 -64 64 60'
prints 'a forced pass is the best move' 'sed -n 3p odd | board-solve | note pv' pass,c1
prints '--within finds a wipe-out' 'sed -n 3p odd | board-solve --within 2 | note plies' 2
prints '--within looks no further' \
    '! sed -n 3p odd | board-solve --within 1 >answer && note value <answer' unknown

board-new othello --random-plies 30 -n 40 --seed 1 >middles
same 'an answer does not depend on the others' 'board-pick -d 5 -j 1 -p notes middles' \
    'tac middles | board-pick -d 5 -j 3 -p notes | tac'
same 'nor on the CPU' 'board-pick --nodes 5000 -p notes middles' \
    'TESUJI_CPU=generic board-pick --nodes 5000 -p notes middles'

# signature COMMAND...: its nodes on a fixed set. Only a change to the search or weights alters it.
signature() {
    "$@" "$ROOT/tests/cli/board/othello-signature.txt" | awk '{ sub(/.* nodes=/, ""); n += $1 } END { print n }'
}

prints 'the signature of the solver' 'signature board-solve' 2578523
prints 'the signature of the player' 'signature board-pick -d 9 -p notes' 496382

head -c 100000 "$shipped" >truncated
{ head -c 100000 "$shipped" && printf '\177\177\177' && tail -c +100004 "$shipped"; } >corrupt
for file in missing truncated corrupt short; do
    fails "$file weights stop board-pick" "board-pick --weights $file long" 2 "$file: "
done
fails 'and board-solve' 'board-solve --weights corrupt short' 2 'corrupt: the weights are corrupt'
fails 'missing shipped weights are named' 'TESUJI_SHARE=nowhere board-pick long' 2 nowhere/othello.weights

# games SIZE NUMBER
games() {
    board-new othello --size "$1" -n "$2" | board-pick -s random --seed 1 --plies all
}

# wins WEIGHTS: of 100 games against the greedy strategy.
wins() {
    board-new othello --size 6 --random-plies 4 -n 50 --seed 2 |
        board-match --timeout 0 --keep both "board-pick -d 1 --weights $1" 'board-pick -s greedy' 2>/dev/null |
        grep -cE 'result=(x.* x|o.* o)=A'
}

games 6 3000 >games6
fails 'the held-out error is reported' 'board-learn -j 1 games6 >learnt' 0 'held-out error: '
succeeds 'what is learnt from random games beats greedy' "[ \$(wins learnt) -ge 70 ]"
fails 'weights for another size are refused' 'board-pick --weights learnt long' 2 'learnt: no weights for a board of 8x8'
head -n 200 games6 >few
same 'the weights depend on neither threads nor CPU' 'board-learn -q -j 1 few' \
    'TESUJI_CPU=generic board-learn -q -j 3 few'
for option in '--lambda 1' '--skip 4' '--solve 2'; do
    differ "$option has an effect" "board-learn -q $option few" 'board-learn -q few'
done

games 8 40 >games8
on="board-learn -q --solve 4 --weights"
succeeds 'a network is fitted on top of patterns' "board-learn -q --solve 4 games8 >patterns && $on patterns games8 >network"
prints 'patterns alone are written as version 1, and with a network as 2' \
    '{ od -An -tu4 -j 44 -N 4 patterns && od -An -tu4 -j 44 -N 4 network; } | xargs' '1 2'
same 'and the patterns stay as they were' "tail -c $(($(wc -c <patterns) - 64)) network" 'tail -c +65 patterns'
same 'the network depends on neither threads nor CPU' "TESUJI_CPU=generic $on patterns -j 3 games8" 'cat network'
differ 'the network changes the scores' 'board-pick -d 1 -p scores --weights network middles' \
    'board-pick -d 1 -p scores --weights patterns middles'
differ '--epochs has an effect' "$on patterns --epochs 1 games8" 'cat network'
differ 'a network is fitted further' "$on network games8" 'cat network'
fails 'a network on 6x6' "$on patterns few" 2 'few:1: with --weights a network is fitted, and 6x6 has none'
fails 'a network without patterns' "$on learnt games8" 2 'learnt: no weights for a board of 8x8'
prints 'bad weights are reported once' "! $on corrupt games8 2>message >none && grep -c corrupt: message" 1

fails 'no games' 'board-learn' 2 'no games'
fails 'an unfinished game' 'board-learn long' 2 'long:1: the game is not finished'
fails 'all plies skipped' 'board-learn --skip 99 few' 2 --skip
fails 'a board that needs no weights' 'games 4 1 | board-learn' 2 '4x4'
prints 'a failed fit writes nothing' '! board-learn --skip 99 few 2>/dev/null >none && wc -c <none | xargs' 0
succeeds 'good games still count beside a bad one' \
    '! board-learn -q long few >some && board-new othello --size 6 | board-pick -d 1 --weights some'

if [ -z "$SANITIZED" ]; then
    succeeds 'the training script runs' "sh '$TESUJI_SHARE/train/othello.sh' rounds 0 >trained &&
        board-pick -d 2 --weights trained long"
fi

if have_data FFO; then
    set -- "$TESUJI_TEST_DATA/othello/fforum-1-19.obf"
    [ -n "$SANITIZED" ] || set -- "$1" "$TESUJI_TEST_DATA/othello/fforum-20-39.obf"
    for problems; do
        succeeds "${problems##*/}" \
            "board-solve '$problems' | awk -f '$ROOT/tests/cli/board/othello-answers.awk' '$problems' -"
    done
fi
