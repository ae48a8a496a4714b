#!/bin/sh
# board-vote, and board-ask picker.
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"

board-new ttt >start
board-new ttt | board-put b2 | cat start - start >three
echo 'ttt xxx/oo./... o' >over
echo d3c3b3b2f5a3a1c1 | board-convert -f line >stuck

prints 'the majority wins' "board-vote 'echo a1' 'echo b2' 'echo 4' <start" 'ttt .../.x./... o last=b2 moves=b2'
prints 'a tie goes to the earlier picker, even if it is slower' \
    "board-vote -p move 'echo c1' 'sleep 0.05; echo a1' 'echo b2' 'echo b2' 'echo a1' <start" a1
prints 'notes leave the tie to the next picker' \
    "board-vote -p notes 'echo c1' 'echo b2' 'echo resign' 'echo a1' 'echo a1' 'echo b2' <start" \
    'ttt .../.../... x choices=b2,a1 best=b2 votes=b2:2,a1:2,c1:1,resign:1'
prints 'a move drops the votes' "board-vote -p notes 'echo a1' <start | board-put b2" \
    'ttt .../.x./... o last=b2 moves=b2'
prints 'a resignation can win' "board-vote 'echo a1' 'echo resign' 'echo resign' <start" \
    'ttt .../.../... x result=o'
mkfifo meeting
prints 'the pickers run at once' "board-vote -p move 'cat meeting' 'echo c2 >meeting; echo a1' <start" c2
prints '--first skips those that fail' \
    "board-vote --first -p move false 'echo z9' 'sleep 0.05; echo c3' 'echo b2' false <start 2>said; grep -o 'picker [0-9]' said" \
    'c3
picker 1
picker 2'
prints '--first does not wait for the rest' "board-vote --first --timeout 0 -p move 'echo c3' 'sleep 1000' <start" c3
prints 'a move outside the choices is no vote' \
    "echo 'ttt .../.../... x choices=a1,c3' | board-vote -p move 'echo b2' 'echo b2' 'echo c3' 2>said; grep -c 'b2 is not among' said" \
    'c3
2'
prints 'with no vote at all, the rest go on' \
    "board-vote -p move 'echo b2' false <three 2>said; echo \$?; grep -c ':2: no picker' said" 'b2
b2
2
1'
prints 'a vote plays a match' \
    "board-match -k a \"board-vote -k 'board-pick -s greedy' board-pick board-pick\" board-pick <start 2>/dev/null | board-judge" \
    'draw
draw'
fails 'no picker' board-vote 2 'name the pickers'
fails 'an empty picker' "board-vote true ' '" 2 'is empty'

prints 'a picker that prints a move stands in a chain' \
    'board-new connect4 | board-ask picker echo 4 | board-ask picker echo d | board-put e | cut -d" " -f5' \
    'moves=d1,d2,e1'
prints 'its arguments meet no shell' "board-ask picker printf '%s\n' '# \$(exit); *' a1 <start | cut -d' ' -f4" last=a1
prints 'its move as a note' 'board-ask -p notes picker echo a1 <start' 'ttt .../.../... x best=a1'
fails 'the conversation' 'board-ask --trace picker echo a1 <start' 0 '> ttt .../.../... x'
fails 'limits cannot reach it' 'board-ask -d 3 picker echo a1 <start' 0 'ignored'
fails 'a quoted command names the cure' "board-ask picker 'echo a1' <start" 2 'without a shell'

# ask ARG...: the script "mock" as the only picker.
ask() {
    board-ask "$@" picker sh mock
}

vote() {
    board-vote "$@" 'exec sh mock'
}

# survives NAME SCRIPT REASON [OPTION...]: of three positions, it fails on the second.
survives() {
    name="$program: $1" reason=$3
    printf '%s\n' "while read -r _ _ turn _; do if [ \$turn = x ]; then echo a1; else $2; fi; done" >mock
    shift 3
    prints "$name $*" "$program -p move $* <three 2>said; echo \$?; grep -c ':2: .*$reason' said" 'a1
a1
2
1'
}

for program in ask vote; do
    echo 'echo >>starts; exec board-pick -s greedy' >mock
    prints "$program: a start for each position" ": >starts; $program <three >/dev/null && wc -l <starts" 3
    prints "$program: --keep starts once" ": >starts; $program --keep <three >/dev/null && wc -l <starts" 1
    echo false >mock
    prints "$program: a finished game passes through" "$program <over && $program -p move <over" 'ttt xxx/oo./... o
none'
    prints "$program: a forced pass is not asked for" "$program -p move <stuck" pass
    for keep in '' --keep; do
        survives 'a crash' 'kill -KILL $$' 'killed by signal 9' $keep
        survives 'an illegal move' 'echo b2' 'b2 is occupied' $keep
        survives 'a flood' 'cat /dev/zero' flooded $keep
    done
    echo 'exec sleep 1000' >mock
    fails "$program: a hang" "$program --timeout 50ms <start" 2 'within the time limit'
    echo 'sleep 1000 & echo $! >child; echo a1' >mock
    prints "$program: nothing outlives it" "$program -p move <start && ! kill -0 \$(cat child) 2>/dev/null" a1
done
