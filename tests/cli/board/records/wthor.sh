#!/bin/sh
# The binary files of WTHOR.
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"
# shellcheck source=tests/cli/board/records/lib.sh
. "$ROOT/tests/cli/board/records/lib.sh"

# bytes SIZE NUMBER...: those bytes, and zeros up to SIZE.
bytes() {
    size=$1
    shift
    for byte; do printf '%b' "\\0$(printf %o "$byte")"; done
    head -c $((size - $#)) /dev/zero
}

# names SIZE NAME...
names() {
    width=$1
    shift
    bytes 16 20 26 1 1 0 0 0 0 $#
    for text; do
        { printf '%b' "$text" && head -c "$width" /dev/zero; } | dd bs=1 count="$width" 2>/dev/null
    done
}

mkdir base
{
    bytes 16 20 26 1 1 2 0 0 0 0 0 233 7 8
    bytes 68 0 0 1 0 2 0 64 64 65 46 35 66 57 64 75 56 53
    bytes 68 0 0 0 0 9 0 20 20 56 64
} >base/games.wtb
wipe_out='othello o moves=e6,f4,e3,f6,g5,d6,e7,f5,c5 result=x'
given_up='othello x moves=f5,d6 result=o'
prints 'games with no names' 'board-convert base/games.wtb | brief' "$wipe_out date=2025
$given_up date=2025"

names 20 '???' 'Lee Ann' 'L\0351vy' >base/WTH.JOU
names 26 Open >base/wth.trn
prints 'names from the files beside them' 'board-convert base/games.wtb | brief' \
    "$wipe_out x=Lee%20Ann o=Lévy event=Open date=2025
$given_up event=Open date=2025"
prints 'one file after another, through a pipe' 'cat base/games.wtb base/games.wtb | board-judge | grep -c wins' 4

head -c 100 base/games.wtb >short.wtb
fails 'a truncated file' 'board-judge short.wtb >out' 2 'game 2 of 2: the file is cut short'
prints 'gives the games before the cut' 'cat out' 'x wins 64-0'
{
    bytes 16 20 26 1 1 3 0 0 0 0 0 233 7 8
    bytes 68 0 0 0 0 0 0 32 32 56 11
    bytes 68 0 0 0 0 0 0 32 32 90
    bytes 68 0 0 0 0 0 0 32 32 56
} >bad.wtb
fails 'an illegal move' 'board-judge bad.wtb' 2 'game 1: move 2: a1 flips nothing'
fails 'a byte that is no square' 'board-judge bad.wtb >out' 2 'game 2: move 1: 90 is not a square'
prints 'the game after them is read' 'cat out' 'draw 4-1'
fails 'a file of names' 'board-judge base/WTH.JOU' 2 'holds only names'
