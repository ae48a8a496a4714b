#!/bin/sh
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"

examples=$ROOT/share/tesuji/examples
first='board-pick -s greedy'
random='board-pick -s random --seed 1'
board-new ttt >start
echo 'ttt xx./oo./... x' >nearly
board-new othello --random-plies 4 -n 4 --seed 1 >openings

# play OPENINGS ARG...: the games, with the score in a file.
play() {
    openings=$1
    shift
    board-match "$@" <"$openings" 2>score
}

note() {
    sed -n "s/.* $1=\([^ ]*\).*/\1/p" | sed 's/%20/ /g'
}

prints 'each opening is played twice, colours swapped' "play nearly '$first' 'echo c1'" \
    'ttt xxx/oo./... o last=c1 moves=c1 start=xx./oo./...:x result=x x=A o=B
ttt xxx/oo./... o last=c1 moves=c1 start=xx./oo./...:x result=x x=B o=A'
prints 'the score' 'grep ^Games score' 'Games: 2; A wins 1, draws 0, losses 1; score 50.0%'
prints 'CPU time is reported' "grep -c '^CPU: A [0-9.]* s, .*; B [0-9.]* s' score" 1
prints 'repeats are warned of' "grep -c '1 of 2 games repeated' score" 1
prints 'openings are used again' \
    "play openings -k both -n 11 '$first' '$first' | note moves | cut -c 1-11 | uniq -c | awk '{ print \$1 }' | xargs" \
    '2 2 2 2 2 1'
prints 'endless openings end with --games' \
    "yes 'ttt xx./oo./... x' 2>/dev/null | board-match -n 3 '$first' '$first' 2>/dev/null | grep -c ." 3
same 'neither --keep nor -j changes a game' "play start -j 1 '$first' 'board-pick -s minimax -d 1'" \
    "play start -j 3 --keep both '$first' 'board-pick -s minimax -d 1'"
prints 'games are legal and finished' \
    "play openings -k both '$first' '$random' | board-judge | grep -cE '^(. wins|draw) '" 8
prints 'perfect play never loses' \
    "play start -k a -n 10 board-pick 'board-moves --expand | shuf -n1' | grep -vc forfeit && grep -o 'losses [0-9]*' score" \
    '10
losses 0'
prints 'a kept picker starts once' \
    "play start -j 1 -k a 'echo >>starts; $first' '$first' >/dev/null; wc -l <starts | xargs" 1
prints 'many jobs get the open files that they need' \
    "ulimit -S -n 16 && play openings -j 8 -k both '$first' '$first' | grep -vc forfeit" 8
prints 'too few open files lower -j' \
    "ulimit -n 40 && play openings -j 8 -k both '$first' '$first' | grep -vc forfeit && grep -c 'j is lowered' score" \
    '8
1'
fails 'no open file to spare is an error, and no forfeit' \
    "(ulimit -n 9 && exec board-match -j 1 '$first' '$first') <start >games" 2 'Too many open files'
prints 'so no game is written' 'wc -c <games' 0
prints 'an answer may be a grid' "play nearly -n 1 '$first -f grid' false | note result" x
prints 'a resignation is no forfeit' "play start -n 1 'echo resign' false" \
    'ttt .../.../... x result=o x=A o=B'
prints 'all wins give a figure' "play start -n 20 'echo b2' 'echo resign' >/dev/null; grep ^Elo score" \
    'Elo: +645 for A; 95% interval +166 or more'
prints 'the sequential test stops early' \
    "play start -n 1000 --sprt 0,100 'echo b2' 'echo resign' | wc -l && grep -c 'H1 accepted' score" '24
1'
fails 'no openings are warned of' 'board-match false false' 0 'no opening'

players() {
    sed 's/.* x=\(.*\) o=/\1-/' | xargs
}

prints 'names' "play nearly --names 'my awk, 100%' 'echo c1' 'echo c1' | players && grep ^Games score" \
    'my%20awk-100%25 100%25-my%20awk
Games: 2; my awk wins 1, draws 0, losses 1; score 50.0%'
prints 'a round robin' "play nearly 'echo c1' 'echo c1' false | tee games | players && grep ^Forfeits score" \
    'A-B B-A A-C C-A B-C C-B
Forfeits: A 0; B 0; C 2'
same 'ends with the table of board-rate' "grep '^[#1-3] ' score" 'board-rate --cross games 2>/dev/null'
prints 'where only games of one pair repeat each other' "grep -o '[0-9]* of [0-9]* games' score" '1 of 6 games'
prints '-n counts the games of each pair' "play nearly -n 3 --names a,b,c 'echo c1' 'echo c1' 'echo c1' | players" \
    'a-b b-a a-c c-a b-c c-b a-b a-c b-c'
counted="echo >>all-starts; $first"
prints '--keep all' "play openings -j 1 -k all '$counted' '$counted' '$counted' | wc -l && wc -l <all-starts" '24
3'
prints 'names go on after Z' "play nearly -n 1 $(seq 28 | sed 's/.*/:/' | xargs) | tail -n 1 | players" AA-AB
fails 'too few names' 'board-match --names a,b true true true' 2 'there are 3 pickers, and the list has 2'
fails 'a name twice' 'board-match --names a,a true true' 2 "'a' is given twice"
fails 'an empty name' 'board-match --names a, true true' 2 'name 2 is empty'
fails 'a sequential test of three' 'board-match --sprt 0,5 true true true' 2 'compares two'
fails 'both of three' 'board-match -k both true true true' 2 '--keep all'

# forfeits NAME PICKER REASON [OPTION]: it loses both its games, and the match goes on.
forfeits() {
    printf '%s\n' "$2" >mock
    prints "$1" "play start ${4:-} 'exec sh mock' '$first' | note forfeit | grep -c '$3'; grep ^[GF] score" '2
Games: 2; A wins 0, draws 0, losses 2; score 0.0%
Forfeits: A 2; B 0'
}

for keep in --keep=none --keep=a; do
    forfeits "a crash, $keep" 'kill -KILL $$' 'killed by signal 9' $keep
    forfeits "silence, $keep" true 'gave no move' $keep
    forfeits "a missing program, $keep" ./absent 'status 127' $keep
    forfeits "nonsense, $keep" 'echo hello there' 'neither a move nor a record' $keep
    forfeits "an occupied square, $keep" 'while read -r _; do echo b2; done' 'b2 is' $keep
    forfeits "a position unchanged, $keep" cat 'not one move later' $keep
    forfeits "a flood with no newline, $keep" 'cat /dev/zero' flooded $keep
    forfeits "a flood of empty lines, $keep" "yes ''" flooded $keep
done
forfeits 'a flood of moves' 'yes a1' 'more than one answer'
forfeits 'a move and then a crash' 'echo a1; exit 3' 'status 3'

prints 'a hang' "play start -n 1 --timeout 50ms 'sleep 1000' false | note forfeit" \
    'gave no move within the time limit'
prints 'a slow start' \
    "play nearly -n 1 -k a --timeout 20ms --startup 20ms 'sleep 1000; $first' false | note forfeit" \
    'gave no move within the time limit'
prints 'a slow start that is allowed for' \
    "play nearly -n 1 -k a --timeout 1ms --startup 10m 'sleep 0.1; $first' false | note result" x

# The picker leaves a child that ignores signals, then hangs in the second game and signals the match.
cat >stubborn <<'END'
[ -e moved ] || { : >moved && echo c1 && exit; }
(trap '' HUP INT TERM && exec sleep 1000) &
echo $$ $! >children
kill -s "$1" "$(cat referee)"
sleep 1000
END

children_end() {
    read -r shell child <children || return
    for _ in $(seq 600); do
        kill -0 "$shell" 2>/dev/null || kill -0 "$child" 2>/dev/null || return 0
        sleep 0.05
    done
    return 1
}

interrupted() {
    rm -f moved children
    sh -c 'echo $$ >referee; exec board-match -j 1 "$1" "$1"' sh "exec sh stubborn $1" <nearly >games
    kill -l $?
    children_end && note result <games
}

for signal in INT TERM KILL; do
    if sh -c "kill -s $signal \$\$" 2>/dev/null; then
        skip "SIG$signal is ignored here"
    else
        same "SIG$signal leaves the finished game and no child" "interrupted $signal" \
            "printf '%s\n' $signal x"
    fi
done 2>/dev/null
succeeds 'what a picker leaves running is ended' \
    "play nearly -n 1 'sleep 1000 & echo \$\$ \$! >children; echo c1' false | grep result=x && children_end"

fails 'a bad opening is named, and the rest played' \
    "printf 'ttt xx./oo./... x\nttt zz x\nttt xx./oo./... x\n' | board-match '$first' '$first'" 2 'Games: 4'
fails 'a finished game is no opening' "echo 'ttt xxx/oo./... o' | board-match true true" 2 '-:1: this game is over'
fails 'one picker' 'board-match true' 2 'two pickers'
fails 'bounds out of order' 'board-match --sprt 5,0 true true' 2 'less than'
prints 'a closed pipe ends the match without a word' \
    "board-match -n 1000000 -k both '$first' '$first' <nearly | head -n 1 | note result" x
if [ -w /dev/full ]; then
    fails 'a failed write' "board-match -n 1000000 '$first' '$first' <nearly >/dev/full" 2 'No space'
fi

prints 'the awk picker wins, blocks and opens' \
    "printf 'ttt %s\n' 'oo./xx./... x' '.oo/.x./..x x' '.../.../... x' | awk -f '$examples/picker.awk' | xargs" \
    '5 0 4'
prints 'the awk picker plays whole games' \
    "play start \"awk -f '$examples/picker.awk'\" 'board-pick -s win' | grep -vc forfeit" 2
prints 'round-robin.sh' \
    "sh '$examples/round-robin.sh' 'echo resign' '$first' 'echo c1' <nearly 2>/dev/null" \
    "points  wins draws losses  picker
   3.0     3     0      1  echo c1
   3.0     3     0      1  $first
   0.0     0     0      4  echo resign"
