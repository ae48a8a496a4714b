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
usual='GM[Othello]BO[8 ---------------------------O*------*O--------------------------- *]'
prints 'nboard: analysis is for black, whoever is to move' \
    "tell 'nboard -d 2' 'set game (;${usual}B[E6]W[F4]B[E3]W[F6]B[G5]W[D6]B[E7]W[F5]B[C5];)' analyze | cut -d '|' -f 1,2" \
    'analysis 9 64.00|analysis 8 64.00'
for game in 'TI[0:01]' 'TI[9:00:00]B[F5//32399]W[D6]' 'TB[1]TW[9:00:00]' 'TI[1/9000/9000]'; do
    succeeds "nboard: the clock $game ends a search" "tell 'nboard $endless' 'set game (;$usual$game;)' go | grep '^=== '"
done
succeeds 'nboard: so does the time of a move' \
    "tell 'nboard $endless' 'set game (;${usual}TI[9:00:00];)' 'move F5//32399' 'move D6' go | grep '^=== '"
succeeds 'nboard: a long clock does not lengthen one' "tell nboard 'set game (;${usual}TI[99:00:00];)' go | grep '^=== '"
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

# Black's two threes cross at 7,7.
threes='7,5,1 0,0,2 7,6,1 0,2,2 5,7,1 0,4,2 6,7,1'
prints 'yixin: a board with no reply, and rule 2' \
    "tell gomocup 'INFO rule 2' 'start 15 15' yxshowinfo yxhashclear yxboard $threes 0,6,2 done yxshowforbid" 'OK|FORBID 0707.'
prints 'yixin: black stays black after our move' \
    "tell 'gomocup -s greedy' 'INFO rule 2' 'start 15 15' board 7,5,2 0,0,1 7,6,2 0,2,1 5,7,2 0,4,1 6,7,2 0,6,1 \
        14,0,2 0,8,1 14,1,2 2,14,1 14,2,2 4,14,1 14,3,2 done yxshowforbid" 'OK|14,4|FORBID 0707.'
prints 'yixin: rule 2 is renju only in that dialect' "tell gomocup 'INFO rule 2' 'START 15' BEGIN" \
    'OK|ERROR only the rules 0, 1 and 4 are supported'
prints 'yixin: nothing is forbidden in freestyle' "tell gomocup 'start 15 15' yxboard $threes 0,6,2 done yxshowforbid" 'OK|FORBID .'
prints 'yixin: the row comes first, and the best moves have its names' \
    "tell 'gomocup -s greedy' 'start 20 9' yxboard 0,19,1 0,0,2 1,19,1 2,0,2 2,19,1 4,0,2 3,19,1 6,0,2 done 'yxnbest 2' |
        sed 's/(2)[^|]*/(2)/; s/ +[0-9]*//'" 'OK|MESSAGE (1) T5|MESSAGE (2)|4,19'
succeeds 'yixin: the time left outlasts a start' \
    "tell 'gomocup $endless' 'start 15 15' 'INFO timeout_match 90000000' 'INFO time_left 1' 'start 15 15' 'turn 7,7' | grep ,"
prints 'yixin: the database is empty' "tell gomocup 'start 15 15' yxquerydatabaseall 7,7 done 'yxnbest 0'" \
    'OK|ERROR YXNBEST takes a number of moves, such as 3'

prints 'swap2: a strong black is taken' "tell 'gomocup -d 2' 'START 15' SWAP2BOARD 7,7 0,0 8,7 DONE" 'OK|SWAP'
prints 'swap2: a weak one is left' \
    "tell 'gomocup -d 2' 'START 15' SWAP2BOARD 0,0 7,7 14,14 8,7 0,14 DONE | sed 's/[0-9][0-9]*/N/g'" 'OK|N,N'
prints 'swap2: an opening has three points' \
    "tell 'gomocup -d 1' 'START 5' SWAP2BOARD DONE | tr '| ' '\\n\\n' | sort -u | grep -c '^[0-4],[0-4]\$'" 3
prints 'swap2: other counts change nothing' "tell gomocup 'START 15' SWAP2BOARD 7,7 DONE 'TAKEBACK 7,7'" \
    'OK|ERROR Swap2 chooses a colour after 3 or 5 stones, black first|ERROR 7,7 is empty'
prints 'swap2: in the words of Yixin-Board' \
    "tell 'gomocup -d 2' 'start 15 15' yxswap2step1 yxboard 7,7,2 0,0,1 8,7,2 done yxswap2step2 \
        yxboard 0,0,2 7,7,1 14,14,2 8,7,1 0,14,2 done yxswap2step3 | sed 's/MESSAGE SWAP2 //g; s/ [0-9]* [0-9]*|/|/g'" \
    'OK|MOVE1|MOVE2|MOVE3|SWAP1 YES|SWAP2 NO'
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

# A Gomocup engine that gives its first argument for BEGIN, and ends its lines with the second.
cat >brain <<'END'
while read -r command point; do
    case $command in
    START) printf '%b' "MESSAGE hello$2OK$2" ;;
    BEGIN) printf '%b' "$1$2" ;;
    PLAY) printf '%b' "$point$2" ;;
    esac
done
END
prints 'an engine that suggests' "board-new gomoku | board-ask -p move gomocup sh brain 'SUGGEST 7,6' '\\r\\n'" h9
prints 'one that ends lines with CR' "board-new gomoku | board-ask -p move gomocup sh brain 7,6 '\\r'" h9
for protocol in gtp nboard gomocup; do
    fails "$protocol names the game that it lacks" "board-new connect4 | board-ask $protocol true" 2 'no way to play connect4'
done
fails 'an engine that hangs' 'board-ask --timeout 50ms nboard sleep 1000 <start' 2 'within --timeout'
fails 'an engine that floods' 'board-ask nboard cat /dev/zero <start' 2 flooded
fails 'an engine that dies' 'board-ask gtp false <start' 2 'exited with status 1'
prints 'a missing engine is reported once' '! board-ask gtp ./absent <discs 2>messages && grep -c . messages' 1

if have_program gtp-rhino; then
    prints 'games against gtp-rhino' \
        "head -n 3 discs | board-match -k both 'board-pick -s random --seed 1' 'board-ask gtp gtp-rhino -b 0 -l 1' 2>/dev/null | grep -vc forfeit" 6
    prints 'gtp-rhino takes positions with no history' \
        "head -n 3 discs | cut -d ' ' -f 1-3 | board-ask gtp gtp-rhino -b 0 -l 1 | grep -c last=" 3
fi
