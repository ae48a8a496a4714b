# shellcheck shell=sh
# For tests of what board-convert reads. Each TEXT has backslash escapes.

# The game, the side to move and the notes, without the rows and the last move.
brief() {
    sed 's/ [^ ]*//; s/ last=[^ ]*//'
}

# reads NAME TEXT WANTED [OPTION...]
reads() {
    name=$1 wanted=$3
    printf '%b\n' "$2" >in
    shift 3
    prints "$name" "board-convert $* in >out && brief <out" "$wanted"
}

# warns NAME TEXT WANTED MESSAGE: it is read, with that message and no other.
warns() {
    printf '%b\n' "$2" >in
    prints "$1" "board-convert in >out 2>messages && brief <out && grep -c . messages && grep -cF -- '$4' messages" "$3
1
1"
}

# refuses NAME TEXT MESSAGE: with that message, and the game after it is still read.
refuses() {
    printf '%b\n\nf5f6\n' "$2" >in
    fails "$1" 'board-convert in >out' 2 "in:$3"
    prints "$1: the next game" 'brief <out' 'othello x moves=f5,f6'
}
