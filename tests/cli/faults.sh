#!/bin/sh
# Fails each allocation, read, write, thread start and fork in turn. The program must give its usual
# answer, or a message and status 2. Input that comes a byte at a time must change nothing.
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"

if [ -n "$SANITIZED" ] || [ "$(uname)" != Linux ]; then
    skip 'faults are injected into plain builds on Linux'
    exit 0
fi

table() {
    cat <<'END'
discs   board-ask gtp board-serve gtp -s greedy
ttt     board-ask picker echo c3
discs   board-ask nboard board-serve nboard -s greedy
stones  board-ask gomocup board-serve gomocup -s greedy
games   board-book --plies 4
foreign board-convert -f line --each
stones  board-convert -f sgf --canonical
discs   board-convert -f ggf
saved   board-convert -f json
saved   board-convert -f pgn
ttt     board-convert -f sgf games.wtb
boards  board-judge
games   board-learn -q --solve 4 -j 2
fives   board-learn -q -j 2
ttt     board-match -j 2 -k both 'board-pick -s greedy' 'board-pick -s safe'
ttt     board-match -j 1 --names a,b,c 'echo c3' 'echo b2' 'echo resign'
boards  board-moves --expand
ttt     board-new gomoku --random-plies 3 --seed 1
boards  board-pick -d 2 -j 2
discs   board-pick -d 3 -p scores
discs   board-pick -s book,mcts:50 --seed 1 --book book -p lines
moves   board-play ttt --o 'board-pick -s greedy'
ttt     board-put c3
results board-rate --cross
games   board-review -d 1 -j 2
fives   board-review -s greedy -f svg
gtp     board-serve gtp -d 2
gomocup board-serve gomocup -d 2
boards  board-show
boards  board-show -f svg
endings board-solve -j 1
endings board-solve --all -j 1
ttt     board-vote -p notes 'echo c3' 'echo b2' 'echo b2'
words   lineindex -j 2 -i -f json
words   lineindex --context -e '\w+'
words   linerepeat -n 1
detour  maze-check room
steps   maze-check room
ttt     maze-gen 6x4 --seed 1 -a kruskal --braid 0.5
ttt     maze-gen 6x4 --seed 1 -a eller -f box
room    maze-gen 6x4 --seed 1 --mask - --gates --ends farthest
maze    maze-show -f svg
maze    maze-show -f png --heat
mazes   maze-show --columns 2 --title Mazes
mazes   maze-solve
coded   maze-solve -p length
mazes   maze-solve -a backtrack --trace
mazes   maze-solve --diagonal -p info
mazes   maze-solve -a astar --turn-cost 1 -p json
picture maze-solve
picture maze-solve --unit cells --trace
digits  maze-solve --cost numbers --from 0,0 --to 2,2 -p cost
queens  queens
queens  queens --count -j 2
ttt     queens --random --seed 1 50
counts  worddiff - counts
words   wordfreq -j 2 -i --stop english
words   wordfreq -e '\w+' --top 2 --encoding latin1
words   wordfreq -j 2 -r tree --part code
words   wordfreq -j 1 --ngram 2 --skip urls --by file --reverse
words   wordfreq -j 1 -r tree --stop keywords --include '**/*.{c,h}' --top 1
counts  wordfreq --merge
counts  wordshow
counts  wordshow -f svg
END
}

board-new othello | board-put f5 d6 >discs
board-new gomoku | board-put h8 h9 i9 >stones
printf 'ttt x id=1\noxo\no..\nx..\n' >ttt
cat discs stones ttt >boards
{ board-convert -f sgf stones && board-convert -f ggf discs && board-convert -f obf discs; } >foreign
{
    sed 's/$/ x=Ann id=1/' discs | tee named | board-convert -f json
    board-convert -f pgn named
    printf 'X,O,\n,X,\nO,,\n'
} >saved
{ printf '\24\32\1\1\1' && head -c 19 /dev/zero && printf 8@ && head -c 58 /dev/zero; } >games.wtb
printf '%16sAnn%17s' '' '' >WTH.JOU
board-new othello --random-plies 200 -n 4 --seed 1 >games
board-book --plies 3 games >book
board-new gomoku --size 7 --random-plies 200 -n 2 --seed 1 >fives
{ board-new othello --random-plies 50 --seed 1 && cat ttt; } >endings
printf 'ttt .../.../... x result=%s\n' 'x x=a o=b' 'draw x=b o=c' 'o x=d o=e' >results
printf 'b2\nc1\nb1\na2\nc3\n' >moves
printf 'play black f5\ngenmove white\nquit\n' >gtp
printf 'START 15\nTURN 7,7\nYXNBEST 2\nEND\n' >gomocup
printf 'The caf\303\251 is open.\r\nOpen, the CAF\303\211!\n' >words
printf 'a\t2\nb: 1\n{"word":"a","count":3}\n' >counts
maze-gen 4x3 --seed 1 >maze
{ cat maze && echo && maze-gen 4x3 --seed 1 -f posts; } >mazes
printf '#####\n#S  #\n#G  #\n#####\n' >room
maze-solve -a backtrack room >detour
maze-solve -p json room >steps
{ maze-show -f json room && printf '93\nC6\n\n0,0\n1,1\n\n2 2\n0 1\n0 1\n\n0 0\n1 1\n'; } >coded
maze-gen 4x3 --seed 1 | maze-show -f png >picture
printf '191\n111\n991\n' >digits
printf '9\n\n.Q..\n....\n....\n....\n' >queens
mkdir -p tree/below
echo 'int a; /* b */' | tee tree/one.c >tree/below/two.c

# attempt KIND N: runs $command on $input.
attempt() {
    rm -f mark
    eval "FAULT=$1 FAULT_AT=$2 FAULT_MARK=mark timeout 60 env LD_PRELOAD=\$BUILD/tests/faults/inject.so \
        $command" <"$input" >out 2>err
}

survives() {
    call=0
    while :; do
        attempt "$1" $((call += 1))
        case $? in
        0) cmp -s out usual ;;
        2) grep -q "^${command%% *}: ." err ;;
        *) false ;;
        esac || { echo "at call $call:" && cat out err && return 1; }
        [ -e mark ] || break
    done
    [ "$1" != write ] || [ $call -gt 1 ] # Each program writes, so this shows that faults do arrive.
}

same 'the table has every program' "table | awk '{ print \$2 }' | uniq" \
    "cd '$ROOT/src/cmd' && printf '%s\n' *.c | sed 's/\.c\$//'"

table | while read -r input command; do
    succeeds "$command" 'attempt none 0 && mv out usual && [ -s usual ]'
    same "$command: a byte at a time" 'attempt trickle 0 && cat out' 'cat usual'
    for kind in alloc read write thread fork; do
        succeeds "$command: each $kind fails" "survives $kind"
    done
done
