#!/bin/sh
# How the engines take their weights and their memory.
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"

# overwritten GAME: answers twice, with the weights file emptied in between.
overwritten() {
    cat "$TESUJI_SHARE/$1.weights" >copy
    rm -f questions answers
    mkfifo questions answers
    board-pick -j 1 -d 3 -p move --weights copy <questions >answers &
    exec 3>questions 4<answers
    head -n 1 "$1.starts" >&3
    read -r first <&4 && : >copy && echo "$first"
    tail -n +2 "$1.starts" >&3
    exec 3>&-
    cat <&4
    wait $!
}

mkfifo fifo
for game in othello gomoku; do
    shipped=$TESUJI_SHARE/$game.weights
    usual="board-pick -d 3 -p move $game.starts"
    board-new "$game" --random-plies 6 -n 40 --seed 1 >"$game.starts"
    same "$game weights from a pipe serve all threads" "cat '$shipped' | $usual -j 3 --weights /dev/stdin" "$usual"
    same "$game weights from a FIFO" "cat '$shipped' >fifo & timeout 60 $usual -j 3 --weights fifo" "$usual"
    same "$game weights may be written over while in use" "overwritten $game" "$usual"
    fails "truncated $game weights in a FIFO fail each thread" \
        "head -c 999 '$shipped' >fifo & timeout 60 $usual -j 3 --weights fifo" 2 'fifo: the weights are truncated'
    fails "bytes after $game weights" "{ cat '$shipped' && echo; } >longer && $usual --weights longer" 2 \
        'longer: the weights are corrupt'
done
fails 'weights serve only their own game' \
    "cat gomoku.starts othello.starts | board-pick -d 1 --weights '$TESUJI_SHARE/gomoku.weights' >answered" 2 \
    'these weights are for gomoku, not for othello'
prints 'and that game is still played' 'grep -c ^gomoku answered' 40
fails 'an endless file is not read to its end' 'timeout 60 board-pick --weights /dev/zero othello.starts' 2 \
    'not a weights file'

if [ -z "$SANITIZED" ]; then
    for game in ttt 'othello --size 4' 'connect4 --size 4'; do
        for program in board-solve board-pick; do
            same "$program on $game takes little memory, whatever is allowed" \
                "board-new $game | (ulimit -v 50000 && $program -j 1 --hash 64G)" "board-new $game | $program"
        done
    done
fi
