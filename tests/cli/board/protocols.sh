#!/bin/sh
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"

# tell 'PROTOCOL [OPTION...]' LINE...: the server's replies, on one line.
tell() {
    arguments=$1
    shift
    printf '%s\n' "$@" | eval "board-serve $arguments" | sed 's/ $//' | grep . | paste -s -d '|' -
}

empty=--------
# White has no move, and black's only one, c1, ends the game.
stuck=XO------$empty$empty$empty$empty$empty$empty$empty
endless='-s minimax -d 60'

prints 'gtp: ids, comments and errors' \
    "tell gtp '7 protocol_version # x' '' '8 fly' 'known_command undo' 'known_command fly' quit name" \
    '=7 2|?8 unknown command|= true|= false|='
prints 'gtp: bad commands change nothing' \
    "tell 'gtp -s greedy' 'play b a1' 'play w f5' 'play b' 'play b z9' 'play b pass' 'boardsize 19' undo final_score 'genmove w' 'genmove b'" \
    "? illegal move|? illegal move|? syntax error|? syntax error|? illegal move|? unacceptable size|? cannot undo|? cannot score|? it is the other side's turn|= D3"
prints 'gtp: only genmove plays' \
    "tell 'gtp -s greedy' 'reg_genmove b' 'genmove b' 'play b d3' undo 'play b d3'" '= D3|= D3|? illegal move|=|='
prints 'gtp: a pass may be told, asked for or left out' \
    "tell gtp 'grhino-setup_board $stuck O' 'play w pass' undo 'genmove w' undo 'genmove b' 'genmove w' final_score" \
    '=|=|=|= pass|=|= C1|= pass|= B+64'
prints 'gtp: the board' "tell gtp 'boardsize 4' 'play b b1' showboard" \
    '=|=|=|  A B C D|1 . X . .|2 . X X .|3 . X O .|4 . . . .'
succeeds 'gtp: the clock ends a search' "tell 'gtp $endless' 'time_settings 1 0 0' 'genmove b' | grep '= [C-F]'"
succeeds 'gtp: so does the time left' "tell 'gtp $endless' 'time_left b 0 1' 'genmove b' | grep '= [C-F]'"
succeeds 'gtp: so does an interrupt' "tell 'gtp $endless' 'genmove b' '# interrupt' | grep '= [C-F]'"

prints 'nboard: a greeting, and commands that it does not know' \
    "tell nboard 'nboard 2' fly 'set contempt 1' learn 'ping 3' quit 'ping 4'" 'set myname tesuji|learned|pong 3'
prints 'nboard: hints are for the mover, best first' \
    "tell 'nboard -s minimax' 'set depth 1' 'move F5/0.5/1' 'move D6' 'move C3' 'hint 2'" \
    "status thinking|$(board-new othello | board-put f5d6c3 | board-pick -s minimax -d 1 -p scores |
        awk -F '[ =]' '{ printf "search %s %d.00 0 1|search %s %d.00 0 1", toupper($1), -$2, toupper($3), -$4 }')|status"
prints 'nboard: a pass' \
    "tell nboard 'set game (;GM[Othello]BO[8 $(echo $stuck | tr X '*') O];)' go 'move PA' go 'move C1' go | sed 's,/[^|]*,,g'" \
    '=== PA|=== C1|=== PA'
prints 'nboard: bad commands change nothing' \
    "tell 'nboard -s greedy' 'move A1' 'set game (;' 'set depth x' go | sed 's,: [^|]*,,g; s,/.*,,'" \
    'status error|status error|status error|=== D3'
prints 'nboard: analysis of each position' \
    "tell 'nboard -d 1' 'move F5' 'move D6' analyze | sed 's/ -*[0-9]*\.00//g'" 'analysis 2|analysis 1|analysis 0|status'
succeeds 'nboard: a ping ends a search' "tell 'nboard $endless' go 'ping 1' | grep '^=== .*|pong 1'"
succeeds 'nboard: so does one that comes later' \
    "{ echo go; sleep 0.1; echo ping 1; } | board-serve nboard $endless | grep 'pong 1'"
prints 'nboard: and it ends an analysis' "tell 'nboard $endless' 'move F5' analyze 'ping 1'" 'status|pong 1'
succeeds 'a search ends when no one listens' "echo go | board-serve nboard $endless | true"

prints 'gomocup: a win is taken, with x before y' \
    "tell gomocup 'START 20' BOARD 19,0,1 0,0,2 19,1,1 0,2,2 19,2,1 0,4,2 19,3,1 0,6,2 DONE 'TURN 5,5'" \
    'OK|19,4|ERROR the game is over'
prints 'gomocup: errors' \
    "tell 'gomocup -s greedy' BEGIN 'START 4' 'START 0' 'RECTSTART 7,5' 'TURN 0,5' 'TURN x' 'TAKEBACK 1,1' FLY 'INFO folder /x' | sed 's/ [^|]*//g'" \
    'ERROR|ERROR|ERROR|OK|ERROR|ERROR|ERROR|UNKNOWN'
prints 'gomocup: a bad list gets one reply' "tell gomocup 'START 15' BOARD 1,1,1 1,1,2 x DONE" 'OK|ERROR 1,1 is taken'
prints 'gomocup: taking back and restarting' \
    "tell 'gomocup -s greedy' 'START 15' BEGIN 'TURN 7,7' 'TAKEBACK 7,7' BEGIN RESTART BEGIN END BEGIN" \
    'OK|7,7|ERROR 7,7 is taken|OK|7,7|OK|7,7'
# We would make six at 3,0, and the opponent threatens five at 14,10.
six='BOARD 0,0,1 14,14,2 1,0,1 14,13,2 2,0,1 14,12,2 4,0,1 14,11,2 5,0,1 9,9,2'
prints 'gomocup: six wins in freestyle' "tell 'gomocup -d 2' 'START 15' $six DONE" 'OK|3,0'
prints 'gomocup: but not under rule 1' "tell 'gomocup -d 2' 'INFO rule 1' 'START 15' $six DONE" 'OK|14,10'
prints 'gomocup: nor for black in renju' "tell 'gomocup -d 2' 'START 15' 'INFO rule 4' $six DONE" 'OK|14,10'
prints 'gomocup: but for white' "tell 'gomocup -d 2' 'START 15' 'INFO rule 4' $six 7,9,2 DONE" 'OK|3,0'
prints 'gomocup: other rules are refused' "tell gomocup 'START 15' 'INFO rule 8' BEGIN" \
    'OK|ERROR only the rules 0, 1 and 4 are supported'
for limit in 'timeout_turn 0' 'timeout_turn 50' 'timeout_match 500' 'time_left -5' 'max_depth 1' 'max_node 100'; do
    succeeds "gomocup: $limit ends a search" "tell 'gomocup $endless' 'INFO $limit' 'START 15' 'TURN 7,7' | grep ,"
done
for command in STOP END; do
    succeeds "gomocup: $command ends a search" "tell 'gomocup $endless' 'START 15' 'TURN 7,7' $command | grep ,"
done
prints 'pbrain-tesuji takes CR LF' "printf 'about\r\nSTART 15\r\nEND\r\n' | pbrain-tesuji | cut -d , -f 1" 'name="tesuji"
OK'
fails 'a protocol must be named' 'board-serve' 2 'gtp, nboard or gomocup'

board-new othello --random-plies 9 -n 3 --seed 1 >discs
board-new othello --size 6 --random-plies 5 --seed 1 >>discs
board-new gomoku --size 12x9 --random-plies 5 -n 2 --seed 1 >stones
board-new gomoku:renju --random-plies 6 --seed 1 >>stones
for pair in gtp:discs nboard:discs gomocup:stones; do
    protocol=${pair%:*} openings=${pair#*:}
    ask="board-ask --pause 0 $protocol board-serve $protocol -s greedy"
    same "$protocol: whole games through both ends" \
        "board-match -k both '$ask' 'board-pick -s greedy' <$openings" \
        "board-match -k both 'board-pick -s greedy' 'board-pick -s greedy' <$openings"
    same "$protocol: positions with no history" "cut -d ' ' -f 1-3 $openings | $ask" \
        "cut -d ' ' -f 1-3 $openings | board-pick -s greedy"
done
for pair in nboard:discs gomocup:stones; do
    protocol=${pair%:*} openings=${pair#*:}
    same "$protocol: the depth is passed on" \
        "board-ask -d 2 -p move $protocol board-serve $protocol -s minimax <$openings" \
        "board-pick -d 2 -p move -s minimax $openings"
done
same "the engine's score becomes one for x" \
    "board-ask -d 1 -p notes nboard board-serve nboard -s minimax <discs | grep -o ' score=[^ ]*'" \
    "board-pick -d 1 -p notes -s minimax discs | grep -o ' score=[^ ]*'"

# A GTP engine that knows no extension, and gives its argument as every move.
cat >engine <<'END'
while read -r command _; do
    case $command in
    genmove) printf '= %s\n\n' "$1" ;;
    grhino-setup_board | fly) printf '? unknown command\n\n' ;;
    *) printf '=\n\n' ;;
    esac
done
END
board-new othello >start
prints 'an engine resigns' 'board-ask -p move gtp sh engine resign <start' resign
prints 'a finished game starts no engine' \
    "echo 'othello xxxx/xxxx/xxxx/xxxx o' | board-ask -p move gtp ./absent" none
fails 'an illegal move' 'board-ask gtp sh engine a1 <start' 2 'its move a1'
fails 'a position that GTP cannot tell' "cut -d ' ' -f 1-3 discs | board-ask gtp sh engine f5" 2 '-:4: GTP needs the moves'
fails 'a refused line' 'board-ask --send fly gtp sh engine f5 <start' 2 'refuses fly'
fails 'a game that the protocol lacks' 'board-ask gomocup true <start' 2 'no way to play othello'
fails 'a limit that the protocol lacks' 'board-ask -d 3 gtp sh engine f5 <start' 0 'no way to pass on --depth'
fails 'an engine that hangs' 'board-ask --timeout 50ms nboard sleep 1000 <start' 2 'within --timeout'
fails 'an engine that floods' 'board-ask nboard cat /dev/zero <start' 2 flooded
fails 'an engine that dies' 'board-ask gtp false <start' 2 'exited with status 1'
prints 'a missing engine is reported once' 'board-ask gtp ./absent <discs 2>&1 | grep -c .' 1

if have_program gtp-rhino; then
    prints 'games against gtp-rhino' \
        "head -n 3 discs | board-match -k both 'board-pick -s random --seed 1' 'board-ask gtp gtp-rhino -b 0 -l 1' 2>/dev/null | grep -vc forfeit" 6
    prints 'gtp-rhino takes positions with no history' \
        "head -n 3 discs | cut -d ' ' -f 1-3 | board-ask gtp gtp-rhino -b 0 -l 1 | grep -c last=" 3
fi
