#!/bin/sh
# board-play: by lines, and in a real terminal.
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"

first='board-moves | cut -d" " -f1'

# play 'LINE...' ARGUMENT...: the game's records; what is shown goes to the file "shown".
play() {
    lines=$1
    shift
    echo "$lines" | tr ' ' '\n' | board-play "$@" 2>shown
}

moves() {
    play "$@" | sed 's/.* moves=//; s/ human=.*//'
}

play 'b2 resign' ttt --o human >resigned

prints 'two people play to the end' 'play "a1 a2 b1 b2 c1 c2" ttt --o human' \
    'ttt xxx/oo./... o last=c1 moves=a1,a2,b1,b2,c1 result=x human=both'
prints 'a command answers' "moves 'b2 8' ttt --o '$first'" 'b2,a1,c3,b1'
prints 'a command may begin' "moves b2 ttt --x '$first' --o human" 'a1,b2,b1'
prints 'an illegal move is refused and asked for again' \
    'moves "b2 b2 z9 what pass a1" ttt --o human; grep board-play: shown' "b2,a1
board-play: -:2: b2 is occupied
board-play: -:3: z9 is off the 3x3 board
board-play: -:4: 'what' is not a move: a1 to c3, or pass
board-play: -:5: $(board-new ttt | board-put pass 2>&1 | sed 's/.*: //')"
prints 'undo goes back to the turn of the person' "moves 'b2 c3 undo a3' ttt --o '$first'" \
    'b2,a1,a3,b1'
prints 'undo stops at the start' 'moves "u b2" ttt --o human; grep -c "no move to take" shown' 'b2
1'
prints 'a hint is not played' 'moves "b2 hint" ttt --o human --hint "echo c3"; grep ^hint shown' 'b2
hint: c3'
prints 'a hint has its score' 'play "a1 b1 b2 c1 hint" ttt --o human >/dev/null; grep ^hint shown' \
    'hint: c3, x wins in 1 ply'
prints 'redo plays both moves again' "moves 'b2 c3 undo undo redo' ttt --o '$first'" 'b2,a1'
prints 'another move ends that' 'moves "b2 a1 undo c3 redo" ttt --o human; grep -c "no move to play" shown' 'b2,c3
1'
prints 'a finished game is only looked at' 'moves "first last undo" --from resigned; grep -c "move 1: x to" shown' \
    'b2 result=x
1'
prints 'unless it is taken up from before its end' 'moves "back a1" --from resigned' 'b2,a1'
prints 'a resignation is redone' 'moves "back undo redo redo" --from resigned' 'b2 result=x'
prints 'stepping back keeps the game' "moves 'b2 c3 first forward forward back moves' ttt --o '$first'; grep '1[.]b2' shown" \
    'b2,a1,c3,b1
[1.b2] 2.a1 3.c3 4.b1'
prints 'until a move is made' "moves 'b2 c3 back back a3' ttt --o '$first'" 'b2,a1,a3,b1'
prints 'a picker waits there until it is told to go on' \
    "moves 'b2 c3 first forward c1 pause' ttt --o '$first'; grep -c 'turn of o' shown" 'b2,a1
1'
prints 'help' 'play help ttt >/dev/null; grep -cE "^(undo|redo|save|moves) " shown' 4
printf 'ttt .../.../... x' >kept-games
prints 'save adds to a file' \
    "printf 'b2\nsave kept-games\na1\nsave\n' | board-play ttt --o human >/dev/null 2>&1; cut -d' ' -f2,6 kept-games" \
    '.../.../...
.../.x./... human=both
o../.x./... human=both'
prints 'in the format of its extension' \
    "printf 'h8\nsave ~/my game.sgf\n' | HOME=. board-play gomoku --o human >/dev/null 2>&1; grep -o 'B.hh.' 'my game.sgf'" 'B[hh]'
fails 'a save that fails says so' "echo 'save absent/game' | board-play ttt" 0 'not saved in absent/game: No such'
prints 'a column is a move' "moves '4 d 3' connect4 --o human" 'd1,d2,c1'
prints 'a new game' 'moves "b2 new a1" ttt --o human' 'a1'
prints 'undo brings back an abandoned game' 'moves "b2 new undo a1" ttt --o human' 'b2,a1'
prints 'resign' 'moves "b2 resign" ttt --o human' 'b2 result=x'
prints 'a command resigns' 'moves b2 ttt --o "echo resign"' 'b2 result=x'
prints 'quit' 'moves "b2 q a1" ttt --o human' 'b2'
prints 'size and turn' 'play c1 ttt:4 --size 5x4 --turn o --x "echo resign" --o human | cut -d" " -f1-3' \
    'ttt:4 ..o../...../...../..... x'
prints 'two commands need no input' 'board-play ttt --x board-pick 2>shown | board-judge' draw
prints 'the default player is found beside the program' \
    "echo b2 | PATH=/usr/bin:/bin $(command -v board-play) ttt 2>shown | board-judge" 'ongoing x'

passing='d3 c3 b3 b2 f5 a3 a1 c1'
prints 'a forced pass is made' "moves '$passing e3' othello --o human; grep -c 'x has no move' shown" \
    'd3,c3,b3,b2,f5,a3,a1,c1,pass,e3
1'
prints 'and may be typed' "moves '$passing pass e3' othello --o human; ! grep board-play: shown" \
    'd3,c3,b3,b2,f5,a3,a1,c1,pass,e3'
prints 'undo passes over it' "moves '$passing undo' othello --o human" 'd3,c3,b3,b2,f5,a3,a1'
prints 'so does stepping' "play '$passing back forward moves' othello --o human >/dev/null; grep -o '7[.]a1.*' shown" \
    '7.a1 8.c1 [pass]'

play '' ttt --x 'echo b2' --o human >white
prints 'a resumed game keeps who plays which side' 'play q --from white' 'ttt .../.x./... o last=b2 moves=b2 human=o'
prints 'unless --x or --o is given' "play q --from white --o 'echo c3' | cut -d' ' -f5-" 'moves=b2,c3 human=x'
prints 'two commands leave no such note' "play '' --from white --x board-pick | grep -vc human" 1
prints 'a record names no command' \
    "sed 's/human=o/human=touch%20ran/' white >crafted; play q --from crafted | grep -o 'human=.*' && grep -c ignored shown && [ ! -e ran ]" \
    'human=x
1'
mkdir mock
printf '#!/bin/sh\necho "$*" >>asked\nboard-moves | cut -d" " -f1\n' >mock/board-pick
chmod +x mock/board-pick
prints '--level is passed on, and kept on resuming' \
    "PATH=mock:\$PATH; play b2 ttt --level 2 >easy && play c3 --from easy | cut -d' ' -f6- && cat asked" \
    'human=x opponent_level=2
-s level:2
-s level:2'
fails '--level with no picker to take it' 'board-play ttt --level 2 --o human' 2 'there is none'

play 'h8 i9' gomoku:renju --o human >saved
prints 'resume' 'moves "undo j10" --from saved --o human' 'h8,j10'
prints 'resume keeps the rules' 'play q gomoku --from saved | cut -d" " -f1' 'gomoku:renju'
printf 'f5\nf5f6\n' >two
prints 'resume the last game of any format' 'moves e6 --from two --o human' 'f5,f6,e6'
echo 'ttt x../.o./... x best=c3 id=4' >puzzle
prints 'resume a bare position' 'play c1 --from puzzle --o human' \
    'ttt x.x/.o./... o last=c1 moves=c1 start=x../.o./...:x id=4 human=both'
fails 'resume another game' 'board-play othello --from saved' 2 'gomoku:renju, not of othello'
fails 'resume nothing' 'board-play --from /dev/null' 2 'no game here'
fails 'no game' 'board-play' 2 'name a game'
fails 'a broken command is an error' 'echo b2 | board-play ttt --o "echo b2" >kept' 2 \
    "--o 'echo b2': "
prints 'and the game is kept, unfinished' 'cat kept' 'ttt .../.x./... o last=b2 moves=b2 human=x'

have_program tmux || exit 0

term() {
    tmux -u -f /dev/null -S "$scratch/tmux" "$@"
}

trap 'term kill-server 2>/dev/null; rm -rf "$scratch"' EXIT

# eventually COMMAND...
eventually() {
    tries=0
    until "$@"; do
        tries=$((tries + 1))
        [ "$tries" -lt 1000 ] || return 1
        sleep 0.02
    done
}

is_shown() {
    term capture-pane -p >screen && grep -qF -- "$1" screen
}

await() {
    eventually is_shown "$1" || {
        cat screen
        return 1
    }
}

enter() {
    term send-keys -l "$1" \; send-keys Enter
}

# click COLUMN LINE, from 1, in the form that the program has asked the terminal for.
click() {
    if [ "$(term display -p '#{mouse_sgr_flag}')" = 1 ]; then
        term send-keys -l "$(printf '\033[<0;%d;%dM\033[<0;%d;%dm' "$1" "$2" "$1" "$2")"
    else
        place=$(awk -v x="$1" -v y="$2" 'BEGIN { printf "%c%c", x + 32, y + 32 }')
        term send-keys -l "$(printf '\033[M %s\033[M#%s' "$place" "$place")"
    fi
}

cat >session <<'END'
stty -g >before
trap : INT
sh -c 'echo $$ >pid; exec board-play --delay 0 "$@"' sh "$@" >record 2>errors
echo $? >status
stty -g >after
echo ended
read -r _
END

# start TERM ARGUMENT...
start() {
    kind=$1
    shift
    rm -f status
    term respawn-pane -k env TERM="$kind" sh session "$@" \; resize-window -x 80 -y 24
    await '[quit]'
}

ended() {
    await ended && cmp before after &&
        [ "$(term display -p '#{alternate_on}#{mouse_any_flag}#{keypad_cursor_flag}')" = 000 ] &&
        cat status && sed 's/.* moves=//; s/ human=.*//' record
}

by_keys() {
    start screen othello --o human && await 'legal: d3 c4 f5 e6' &&
        enter f5 && await 'move 2: o to move' && await 'discs: x 4, o 1' &&
        term send-keys Right Right Enter && await 'last: f4' &&
        enter a1 && await 'a1 flips nothing' &&
        term send-keys z z BSpace BSpace F9 e 3 Enter && await 'last: e3' &&
        enter undo && await 'move 3: x to move' && enter q && ended
}

by_mouse() {
    start "$1" ttt --o human --hint 'echo c3' &&
        click 10 5 && await 'last: b2' && click 6 3 && await 'last: a1' &&
        click 10 24 && await 'hint: c3' && term send-keys Enter && await 'last: c3' &&
        click 3 24 && await 'last: a1' && click 32 24 && ended
}

resized() {
    start screen gomoku --o human && term resize-window -x 20 -y 5 && await 'too small' && await '34x7' &&
        term resize-window -x 70 -y 12 && await 'x to move' && enter a15 && await '15 (x)' &&
        click 7 2 && await 'last: b15' && term send-keys C-d && ended
}

falling() {
    start "$1" connect4 --o human && click 18 1 && await 'last: d1' && click 18 4 && await 'last: d2' &&
        term send-keys Left Enter && await 'last: c1' && enter 7 && await '3.c1 [4.g1]' &&
        click 45 24 && await '[3.c1] 4.g1' && enter q && ended
}

stepped() {
    start screen --from resigned && await '1.b2 [end]' && term send-keys Home && await '[start]' &&
        term send-keys '>' && await '[1.b2]' && term send-keys End && await '[end]' &&
        click 63 24 && await '> save' && enter 'a <copy>' && await 'saved at' && enter q && ended &&
        cmp resigned 'a <copy>'
}

small() {
    start screen "$1" --o human && term resize-window -x 40 -y 12 && await '[>] [help] [quit]' &&
        enter "$2" && await "$3" && enter help && await 'Arrows scroll' && term send-keys NPage &&
        await 'and leave' && term send-keys Enter && await '[help]' && click 32 12 && ended
}

unknown_key() {
    start screen ttt --o human && term send-keys a && await '> a' &&
        term send-keys -l "$(printf '\033[1;7q')" && eventually eval '! is_shown "> a"' && enter b2 &&
        await 'last: b2' && enter q && ended
}

watched() {
    start screen ttt --x "$first" --o "$first" && await 'x wins' && await 'winning line: c1 b2 a3' &&
        enter new && await 'x wins' && enter undo && await Paused && enter q && ended
}

with_broken_command() {
    start screen ttt --o 'echo no licence >&2; exit 3' && enter b2 && await 'no licence' &&
        enter q && ended && grep -c 'no licence' errors
}

# by_signal NAME, while a command thinks
by_signal() {
    rm -f thinker
    start screen ttt --o 'echo $$ >thinker; exec sleep 600' && enter b2 &&
        eventually test -s thinker && kill -s "$1" "$(cat pid)" && ended &&
        eventually eval "! kill -0 $(cat thinker) 2>/dev/null"
}

term new-session -d -x 80 -y 24 cat
prints 'typed moves and arrow keys' by_keys '0
f5,f4'
for kind in screen xterm; do
    prints "the mouse on $kind" "by_mouse $kind" '0
b2,a1'
    prints "Connect Four on $kind" "falling $kind" '0
d1,d2,c1,g1'
done
prints 'stepping through a game, and saving it' stepped '0
b2 result=x'
prints 'Othello in 40x12' 'small othello f5 "discs: x 4"' '0
f5'
prints 'gomoku in 40x12' 'small gomoku a1 "o to move"' '0
a1'
prints 'a key that terminfo lacks types nothing' unknown_key '0
b2'
prints 'a resize' resized '0
a15,b15'
prints 'two commands are watched, and each finished game is written' watched '0
a1,b1,c1,a2,b2,c2,a3 result=x
a1,b1,c1,a2,b2,c2'
prints 'a broken command is quoted' with_broken_command '2
b2
1'
prints 'an interrupt writes the game' 'by_signal TERM' '143
b2'
prints 'any other signal restores the terminal' 'by_signal USR1 | grep -c .' 1
