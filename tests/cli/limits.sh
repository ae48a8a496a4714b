#!/bin/sh
# What is past a limit is refused by name, and not by running out of memory.
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"

if [ -n "$SANITIZED" ]; then
    skip 'limits: the sanitizers cannot start under ulimit -v'
    exit
fi

# refused NAME COMMAND TEXT: in 200 MB of address space.
refused() {
    fails "$1" "ulimit -v 200000 && $2" 2 "$3"
}

endless() {
    tr '\0' "$1" </dev/zero
}

head -c 17000000 /dev/zero | tr '\0' a >long
for command in 'board-ask gtp board-serve gtp' 'board-convert -f sgf' board-judge board-learn \
    'board-match board-pick board-pick' board-moves 'board-pick -j 1' 'board-play ttt' 'board-put a1' \
    'board-serve gomocup' 'board-serve gtp' 'board-serve nboard' board-show 'board-solve -j 1' \
    board-rate 'board-vote board-pick' board-book 'board-review -j 1'; do
    refused "$command: a long line" "$command <long" 'a line is longer than'
done
refused 'an endless line' 'endless a | board-judge' 'no end within 1 GiB'
refused 'a board too wide' 'board-new gomoku --size 27' 'to 26'
refused 'too deep a perft' 'board-new ttt | board-moves --perft 201' 200
refused 'too many threads' 'wordfreq -j 257' 256
refused 'an endless game' "{ echo '(;GM[4]'; yes ';C[a]' | head -n 2000000; } | board-judge" \
    'more than 100000 values'
refused 'deep variations' "yes '(;' | head -n 1000000 | board-judge" 'cut short'

for command in maze-solve maze-show; do
    refused "$command: a picture too large" "printf 'P4\n2000000 2000000\n' | $command" '2^34'
    refused "$command: a picture that only promises" "printf 'P4\n99999 99999\n' | $command" truncated
    refused "$command: a map too large" \
        "printf 'type octile\nheight 900000\nwidth 900000\nmap\n..\n' | $command" '2^34'
done
maze-gen 2 >maze
refused 'maze-check: an answer beyond memory' 'endless D | maze-check maze' 'out of memory'
refused 'a mask beyond the limit' 'endless x | maze-gen --mask -' 'a line is longer than'
refused 'a maze too wide to make' 'maze-gen 99999999999x2' 'past the limit'
refused 'a maze too large to hold' 'maze-gen 100000x100000' '-a eller'

refused 'too many queens' 'queens --random -f columns 2000000001' 'too large'
refused 'too many queens to count' 'queens --count 33' 'the limit is 32'

refused 'too long a run of words' 'wordfreq --ngram 65' 64
refused 'too many alternatives in a glob' "wordfreq -r --include '$(printf '{a,b}%.0s' $(seq 40))'" 4096
refused 'source nested too deeply' \
    "yes '\"\$(' | head -n 1000 | wordfreq -j 1 --part code --language shell" 'nest'

# These are within the limits, so it is memory that runs out.
refused 'queens beyond memory' 'queens --random -f columns 2000000000' 'out of memory'
for command in 'wordfreq -j 1' 'lineindex -j 1' linerepeat 'worddiff - /dev/null' wordshow \
    maze-solve queens; do
    refused "$command: a line beyond memory" "endless a | $command" 'out of memory'
done
