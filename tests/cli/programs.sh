#!/bin/sh
# What every program must do alike.
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"

# "reads" is files, stdin or nothing. The large input, or for a program that reads nothing the large
# arguments, must give more output than a pipe or a buffer holds. "empty" is the status for no input.
table() {
    cat <<'END'
program       | arguments                       | reads   | small  | large       | empty
board-ask     | gtp board-serve gtp -s greedy   | stdin   | board  | boards      | 0
board-book    |                                 | files   | games  | games       | 1
board-convert | -f sgf                          | files   | board  | boards      | 0
board-judge   |                                 | files   | board  | many-boards | 0
board-learn   | -q --solve 0                    | files   | games  | games       | 2
board-match   | -k both "$random" "$random"     | stdin   | board  | boards      | 0
board-moves   | --expand                        | files   | board  | boards      | 0
board-new     | ttt                             | nothing |        | -n 9999999999 |
board-pick    | -s greedy                       | files   | board  | boards      | 0
board-play    | ttt --o human                   | stdin   | moves  |             | 0
board-put     | f5                              | stdin   | board  | boards      | 0
board-rate    |                                 | files   | result | results     | 0
board-review  | -s greedy -f json               | files   | games  | games       | 0
board-serve   | gtp                             | stdin   | gtp    | much-gtp    | 0
board-show    |                                 | files   | board  | boards      | 0
board-solve   |                                 | files   | ending | endings     | 0
board-vote    | -k "$random" "$random"          | stdin   | board  | boards      | 0
lineindex     |                                 | files   | words  | many-words  | 1
linerepeat    | -n 1                            | files   | words  | many-words  | 0
maze-check    | maze                            | files   | solved | solutions   | 1
maze-gen      | -a eller                        | nothing | 5x5    | 100x9999999 |
maze-show     |                                 | files   | maze   | mazes       | 0
maze-solve    |                                 | files   | maze   | mazes       | 0
queens        |                                 | stdin   | size   | sizes       | 0
worddiff      | - counts                        | stdin   | counts | many-counts | 0
wordfreq      |                                 | files   | words  | many-words  | 1
wordshow      |                                 | files   | counts | many-counts | 1
END
}

export random='board-pick -s random'
board-new othello >board
board-new othello -n 3000 >boards
board-new othello -n 30000 >many-boards
board-new othello --random-plies 200 -n 40 --seed 1 >games
echo 'ttt oxo/o../x.. x' | tee ending | awk '{ for (i = 0; i < 6000; i++) print }' >endings
echo 'ttt .../.../... x result=draw x=a o=b' >result
seq -f 'ttt .../.../... x result=draw x=a o=%g' 6000 >results
echo 'a1 b1 a2 b2 a3' | tr ' ' '\n' >moves
echo name | tee gtp | awk '{ for (i = 0; i < 50000; i++) print }' >much-gtp
echo 'one two two' >words
seq -f 'w%g' 50000 >many-words
wordfreq words >counts
wordfreq many-words >many-counts
maze-gen 5x5 --seed 1 >maze
maze-gen 20x20 -n 200 --seed 1 >mazes
maze-solve -p moves maze | tee solved | awk '{ for (i = 0; i < 20000; i++) print }' >solutions
echo 8 | tee size | awk '{ for (i = 0; i < 6000; i++) print }' >sizes
awk 'BEGIN { srand(1); for (i = 0; i < 20000; i++) printf "%c", int(256 * rand()) }' >junk
mkdir directory
mkfifo silent
exec 4<>silent

help_options() {
    "$1" --help | sed -n '/^Options:/,$p' | grep -E '^  (-., |    )--' | cut -c 1-6,7-40 |
        sed 's/^ *\(\(-., \)\{0,1\}--[a-z0-9-]*\).*/\1/' | tr -s ', ' '\n' | sort -u
}

page_options() {
    grep '^\.It Fl' "$ROOT/man/$1.1" | grep -oE 'Fl [^ ]+' | sed 's/\\//g; s/^Fl /-/' | sort -u
}

# With --help after it, an option that the parser knows draws no complaint about its name.
unknown_options() {
    for option in $(help_options "$1") --no-such-option; do
        "$1" "$option" --help 2>&1 >/dev/null || true
    done | sed -n 's/.*unknown option \([^ ]*\).*/\1/p'
}

check_names() {
    same "$1: the page names the options of --help" "page_options $1" "help_options $1"
    prints "$1: the parser takes them, and no other" "unknown_options $1" --no-such-option
    fails "$1: no abbreviations" "$1 --vers" 2 "$1: "
    succeeds "$1: --version" "$1 --version | grep -E '^$1 .*[0-9]+\.[0-9]+\.[0-9]+\$'"
    prints "$1: completions for each shell" \
        "for shell in bash zsh fish; do $1 --completion \$shell | grep -c version; done | grep -cvx 0" 3
}

# closed_pipe COMMAND: prints its status, and whatever it says.
closed_pipe() {
    { { eval "$1" 2>&3; echo $? >status; } | head -c 1 >/dev/null; } 3>&1
    cat status
}

check_output() {
    if [ -w /dev/full ]; then
        fails "$1: a full disk" "$2 >/dev/full" 2 'No space left'
        fails "$1: a full disk, with --help" "$1 --help >/dev/full" 2 'No space left'
        [ -z "$3" ] || fails "$1: a full disk, with large output" "$3 >/dev/full" 2 'No space left'
    fi
    [ -z "$3" ] || prints "$1: a closed pipe" "closed_pipe '$3'" 141
}

# Junk is words to the readers of text and commands to a server; to all others it is an error.
check_input() {
    fails "$1: empty input" "$2 </dev/null" "$3" ''
    fails "$1: a directory for input" "$2 <directory" 2 'directory'
    case $1 in
    wordfreq | line* | board-serve | board-play) succeeds "$1: binary junk" "$2 <junk >/dev/null" ;;
    *) fails "$1: binary junk" "$2 <junk >/dev/null" 2 "$1: -:" ;;
    esac
    succeeds "$1: messages hold no control bytes" \
        "[ -z \"\$($2 <junk 2>&1 >/dev/null | tr -cd '\\000-\\010\\013-\\037')\" ]"
}

check_operands() {
    fails "$1: a missing file" "$2 missing $3" 2 "$1: missing: No such file"
    fails "$1: a directory" "$2 directory $3" 2 "$1: directory: "
    same "$1: the other files are still read" "$2 $3 missing $3 2>/dev/null; [ \$? = 2 ]" "$2 $3 $3"
    cp "$3" ./-dashed
    same "$1: - and --" "$2 - <$3" "$2 -- -dashed"
}

# The second signal, which gives another status, comes only to a program that has not heeded the first.
check_interrupt() {
    fails "$1: Ctrl-C" "timeout --preserve-status -s INT -k 20 0.1 $2 >/dev/null <silent" 130 ''
}

# completes LINE WORD BEFORE: bash's replies at the end of LINE, which it splits into those two.
completes() {
    COMP_LINE=$1 COMP_POINT=${#1} bash -c 'eval "$("$0" --completion bash)"
        "_tesuji_$0" "$0" "$1" "$2"; echo "${COMPREPLY[*]}"' "${1%% *}" "$2" "$3"
}

if have_program bash; then
    prints 'bash completes an option' 'completes "wordfreq --so" --so wordfreq' --sort
    prints 'bash completes a value' 'completes "wordfreq -w s" s -w' 'subword space'
    prints 'bash completes after =' 'completes "wordfreq --word=i" i =' ident
    prints 'bash completes after :' 'completes "board-new gomoku:r" r :' renju
fi

same 'the table has every program' "table | awk 'NR > 1 { print \$1 }'" \
    "cd '$ROOT/src/cmd' && printf '%s\n' *.c | sed 's/\.c\$//'"

table | sed '1d; s/ *| */|/g' | while IFS='|' read -r program arguments reads small large empty; do
    command="$program $arguments"
    check_names "$program"
    if [ "$reads" = nothing ]; then
        check_output "$program" "$command $small" "$command $large"
        check_interrupt "$program" "$command $large"
        continue
    fi
    check_output "$program" "$command <$small" "${large:+$command <$large}"
    check_input "$program" "$command" "$empty"
    check_interrupt "$program" "$command"
    [ "$reads" != files ] || check_operands "$program" "$command" "$small"
done
