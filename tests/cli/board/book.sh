#!/bin/sh
# board-book, and the strategy book.
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"

# A corner wins twice, as two of its images, and the centre draws.
board-convert -g ttt >games <<'END'
a1 b1 b2 c3 a2 a3 c2
c3 b3 b2 a1 c2 c1 a2
b2 a1 a3 c1 b1 b3 c2 a2 c3
END
board-book games >book

prints 'the start sums the games' 'head -n 1 book' \
    'ttt .../.../... x choices=a1 games=3 xwins=2 draws=1 owins=0'
prints '--plies' 'board-book --plies 2 games | wc -l' 3
prints '--min-games leaves out rare moves' 'board-book --min-games 2 games | grep -c choices' 7
prints 'each position is a sound record' 'board-judge book | cut -d " " -f 1 | sort -u' ongoing
fails 'unfinished games are counted out' '{ cat games; echo "ttt x../.../... o"; } | board-book' 0 \
    'skipped 1 of 4'

# The counts of each position up to symmetry, by another way.
plain_counts() {
    while read -r game; do
        echo "$game" | board-convert --each | sed '$d' | cut -d ' ' -f 1-3 | board-convert --canonical |
            cut -d ' ' -f 1-3
    done | sort | uniq -c | awk '{ print $3, $4, $1 }'
}

book_counts() {
    board-book --plies 99 >counted
    cut -d ' ' -f 1-3 counted | board-convert --canonical | cut -d ' ' -f 2,3 >least
    grep -o 'games=[0-9]*' counted | cut -d = -f 2 | paste -d ' ' least - | sort
}

for game in ttt 'othello --size 4' 'connect4 --size 4'; do
    eval "board-new $game --random-plies 99 -n 25 --seed 1" >random
    same "$game: the counts are those of the canonical forms" 'book_counts <random' 'plain_counts <random'
done

prints 'a book answers under any symmetry' \
    'printf "%s b2\n" a1 c1 a3 c3 |
        board-convert -g ttt >corners && echo "ttt x../.o./... x best=c3" >opposite &&
        board-pick -s book --book opposite -p move corners | paste -sd " "' 'c3 a3 c1 a1'
prints 'it keeps the images of its move' 'board-new ttt | board-pick -s book --book book -p notes | grep -o "choices=[^ ]*"' \
    choices=a1,c1,a3,c3
prints 'out of book, the next strategy chooses' 'echo "ttt oxo/o../x.. x" | board-pick --book book -p move' b3
prints 'another game is not looked up' \
    'echo "ttt:3 ..../..../..../.... x best=a1" >other &&
        board-new connect4 --size 4 | board-pick -s book --book other -p notes | grep -o "choices=[^ ]*"' \
    choices=a1,b1,c1,d1
prints 'a server plays from the book' \
    'board-new othello | sed "s/\$/ best=e6/" >first && printf "play black f5\ngenmove white\n" >commands &&
        board-new othello | board-put e6 | sed "s/\$/ best=d6/" >>first &&
        board-serve gtp --book first <commands | grep -io "[a-h][1-8]" | tr F f' f4
fails 'an illegal move names its line' \
    'printf "ttt .../.../... x best=a1\nttt x../.../... o choices=a1\n" >bad && board-new ttt | board-pick --book bad' \
    2 'bad:2: choices=: a1 is occupied'
fails 'games are no book' 'board-new ttt | board-pick --book games' 0 'board-book makes a book'
fails 'book without a file' 'board-new ttt | board-pick -s book' 2 '--book FILE'
