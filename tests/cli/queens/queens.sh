#!/bin/sh
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"

four='.Q..
...Q
Q...
..Q.'

prints 'one placement' 'queens 4' "$four"
prints 'one square' 'queens 1' Q
prints 'an empty line parts grids' 'queens 4 1' "$four

Q"
prints 'sizes on standard input' "printf '4\n\n 5 \n' | queens --count" '2
10'
prints 'operands and standard input' 'echo 5 | queens --count 4 - 6 | xargs' '2 10 4'
prints 'no input' 'queens' ''
prints 'a count of none is an answer' 'queens --count 2 3 | xargs' '0 0'
prints 'all, in order' 'queens --all -f columns 6' '2 4 6 1 3 5
3 6 2 5 1 4
4 1 5 2 6 3
5 3 1 6 4 2'
prints 'unique lists the least of each set' 'queens --unique -f columns 5' '1 3 5 2 4
2 5 3 1 4'
prints 'unique of 9' 'queens --all --unique -f columns 9 | grep -c .' 46
prints 'the first of many' 'queens --all -n 1 -f columns 8' '1 5 8 6 3 7 2 4'
prints 'all is streamed' 'queens --all -f columns 20 | head -n 1 | cut -d " " -f 1-5' '1 3 5 2 4'
prints 'grids pass the check' 'queens --all 8 | queens --check -n 92' ''
prints 'the formula passes the check' 'queens -f columns 100000 100001 100004 100005 | queens --check -n 4' ''
prints 'a random placement passes the check' 'queens --random -f columns 200000 | queens --check -n 1' ''
same 'a seed repeats, whatever came before' 'queens --random --seed 7 -f columns 9 50 | tail -n 1' \
    'queens --random --seed 7 -f columns 50'
prints 'chance is fresh' \
    '{ queens --random -f columns 50 50; queens --random -f columns 50; } | sort -u | grep -c .' 3
prints 'several random ones' 'queens --random --seed 1 -n 5 -f columns 50 | sort -u | grep -c .' 5

shards() {
    for shard in 1 2 3; do queens --shard "$shard/3" "$@" || return; done
}
prints 'shards add up' 'shards --count 13 | xargs | tr " " + | xargs -I {} awk "BEGIN { print {} }"' 73712
same 'shards of all' 'shards --all -f columns 9 | sort' 'queens --all -f columns 9'
prints 'a shard may be empty' 'queens --all --shard 9/9 4' ''
prints 'so may a shard of the largest count' 'queens --count --shard 999999999/999999999 32' 0

printf '%s\n' ........ ........ ........ ...Q.... .Q...... ........ ........ ........ >b4d5
prints 'b4 and d5 have two completions' 'queens --count <b4d5' 2
prints 'and here they are' 'queens --all -f columns <b4d5 | cut -d " " -f 4,5 | xargs' '4 2 4 2'
prints 'a blocked square' "printf '..#.\n....\n....\n....\n' | queens" "$four"
prints 'open rows in a line of columns' "echo '? ? 1 ?' | queens" "$four"
prints 'unique completions' "echo '? ? 3 ? ?' | queens --count --unique" 1
prints 'an image that is no completion does not count' "echo '3 ? ? ?' | queens --unique -f columns" '3 1 4 2'
queens --random --seed 1 -f columns 60 >sixty
awk '{ for (i = 1; i <= NF; i += 3) $i = "?"; print }' sixty >holes
prints 'all of a large board' 'queens --all -f columns <holes | grep -cxFf sixty' 1
same 'and their count' 'queens --count <holes' 'queens --all -f columns <holes | grep -c .'
queens --random --seed 1 -f columns 50000 | awk '{ for (i = 1; i <= NF; i++) printf "%s ", i % 2 ? $i : "?" }' >half
prints 'a very large board' 'queens -f columns <half | tee whole | queens --check -n 1' ''
same 'keeps its queens' 'cut -d " " -f 1,3,49999 whole' 'cut -d " " -f 1,3,49999 half'

reads() {
    printf '%b' "$2" >board
    prints "reads $1" 'queens <board' "$four"
}
reads 'CRLF and a BOM' '\0357\0273\0277.Q..\r\n....\r\n....\r\n....'
reads 'a title, a comment and indentation' 'Puzzle\n\n# by us\n  .q..\n  ....\n  ....\n  ....\n\n\n'
reads 'spaced squares' '- Q - -\n_\t_\t_\t_\n.,.,.,.\n·\0302\0240· · ·\n'
reads 'zeros and ones' '[[0, 1, 0, 0],\n [0, 0, 0, 0],\n [1, 0, 0, 0],\n [0, 0, 0, 0]]\n'
reads 'a frame' '+-+-+-+-+\n| |♛| | |\n+-+-+-+-+\n| | | | |\n| | | | |\n| | | | |\n+-+-+-+-+\n'
reads 'labels' '4 . Q . . 4\n3 . . . . 3\n2 . . . . 2\n1 . . . . 1\n  a b c d\n'
reads 'a title above a size' 'Sizes to try\n4\n'
reads 'a fenced block' '\0140\0140\0140text\n.Q..\n....\n....\n....\n\0140\0140\0140\n'
reads 'a title with numbers' '4 x 4\n? ? 1 ?\n'
reads 'a list' '[2, 4, 1, 3]\n'

fails 'two queens' 'queens 2' 1 'no placement of 2 queens'
fails 'three queens' 'queens --all 3' 1 'no placement of 3 queens'
fails 'three at random' 'queens --random 3' 1 'no placement of 3 queens'
fails 'a corner queen' "printf 'Q...\n....\n....\n....\n' | queens" 1 '-:1: no placement'
fails 'given queens in line' "echo '1 ? 3 ? ?' | queens" 1 'row 1, column 1 and row 3, column 3'
prints 'which count as none' "echo '1 ? 3 ? ?' | queens --count" 0
fails 'check: diagonal' "printf '2 4 1 3\n1 3 4 2\n' | queens --check" 1 \
    '-:2: the queens at row 2, column 3 and row 3, column 4 attack each other along a diagonal'
fails 'check: column' "echo 1 3 1 4 | queens --check" 1 'row 1, column 1 and row 3, column 1'
fails 'check: row' "printf 'Q.Q\n...\n...\n' | queens --check" 1 'row 1, column 1 and row 1, column 3'
fails 'check: a missing queen' 'queens --check b4d5' 1 'b4d5:1: row 1 has no queen'
fails 'check: both 0 and 4' 'echo 1 3 0 4 | queens --check' 2 "row 4: '4' is not a column from 0 to 3"
fails 'only a check counts from 0' 'echo 1 3 0 2 | queens' 2 "row 3: '0' is not a column from 1 to 4"
fails 'check: a missing file' 'queens --check nothing' 2 nothing
prints 'check: one square' "printf '1\n[0]\n' | queens --check -n 2 2>/dev/null" ''
fails 'check: nothing' 'queens --check' 0 'no placement to check'
fails 'check: too few' 'queens --all -n 91 8 | queens --check -n 92' 1 'is 91, not 92'
fails 'check: too many' 'queens 4 5 | queens --check -n 1' 1 'is 2, not 1'
fails 'check: none of one' 'queens --check -n 1' 1 'is 0, not 1'
fails 'check: repeats' 'queens 4 5 4 | queens --check -n 3' 0 'different ones is 2'
fails 'check: which of a list' "echo '[[1,3,0,2],[0,1,2,3]]' | queens --check" 1 '-:1: placement 2: the queens'
fails 'check: another piece' 'echo 1Q2/3Q/Q2K/2Q1 | queens --check' 2 "'K' is not a square"
fails 'check: a square is missing' 'echo b1 d2 a3 | queens --check' 1 'row 1 has no queen'
fails 'check: two bare numbers' 'echo 1 1 | queens --check' 1 'row 2 has no queen'

# checks NAME COUNT RIGHT WRONG: two texts in one notation, each with that many placements.
checks() {
    printf '%b\n' "$3" >right
    printf '%b\n' "$4" >wrong
    prints "check: $1" "queens --check -n $2 right" ''
    fails "check: $1, wrong" "queens --check -n $2 wrong" 1 'attack each other'
}
checks 'a list from 0' 1 '[1, 3, 0, 2]' '[1, 3, 2, 0]'
checks 'a tuple' 1 '(1, 3, 0, 2)' '(1, 3, 2, 0)'
checks 'braces' 1 '{2, 4, 1, 3}' '{2, 4, 3, 1}'
checks 'columns that look like pairs' 1 '2,4 1,3' '2,4 3,1'
checks 'digits' 1 15863724 15863742
checks 'lists of lists' 2 '[[1,3,0,2],[2,0,3,1]]' '[[1,3,0,2],[2,0,1,3]]'
checks "Go's slices" 2 '[[1 3 0 2] [2 0 3 1]]' '[[1 3 0 2] [2 0 1 3]]'
checks 'a table' 1 '"0";"1";\n"1";"3";\n"2";"0";\n"3";"2";' '0;0\n1;1'
checks 'strings' 1 '[".Q..","...Q","Q...","..Q."]' '[".Q..","...Q","..Q.","Q..."]'
checks "Python's strings" 2 "[['.Q..', '...Q', 'Q...', '..Q.'], ['..Q.', 'Q...', '...Q', '.Q..']]" \
    "[['.Q..', '...Q', 'Q...', '..Q.'], ['..Q.', 'Q...', '.Q..', '...Q']]"
checks 'a list for each row' 1 "['.', 'Q', '.', '.']\n['.', '.', '.', 'Q']\n['Q', '.', '.', '.']\n['.', '.', 'Q', '.']" \
    "['Q', '.']\n['.', 'Q']"
checks 'a matrix on one line' 1 '[[0,1,0,0],[0,0,0,1],[1,0,0,0],[0,0,1,0]]' '[[1,0,0],[0,1,0],[0,0,1]]'
checks "NumPy's matrix" 1 '[[0 1 0 0]\n [0 0 0 1]\n [1 0 0 0]\n [0 0 1 0]]' '[[1 0 0]\n [0 1 0]\n [0 0 1]]'
checks 'bare zeros and ones' 1 '0100\n0001\n1000\n0010' '0100\n0001\n0010\n1000'
checks 'indented JSON' 1 '{\n "n": 4,\n "queens": [\n  1,\n  3,\n  0,\n  2\n ]\n}' '{"queens": [\n0,\n1,\n2\n]}'
checks 'objects' 1 '[{"row":0,"col":1},{"row":1,"col":3},{"row":2,"col":0},{"row":3,"col":2}]' \
    '[{"x":0,"y":0},{"x":1,"y":1}]'
checks 'pairs' 1 '(0,1) (1,3) (2,0) (3,2)' '(0,1) (1,3) (2,2) (3,0)'
checks 'pairs from 1, in any order' 1 '[(3, 1), (1, 2), (2, 4), (4, 3)]' '[(3, 3), (1, 2), (2, 4), (4, 1)]'
checks 'bare pairs' 1 '1,2 2,4 3,1 4,3' '1,2 2,4 3,3 4,1'
checks 'a pair on each line' 2 '0 1\n1 3\n2 0\n3 2\n\n(0, 2)\n(1, 0)\n(2, 3)\n(3, 1)' '0 0\n1 1\n\n0 1\n1 0'
checks 'squares' 1 'b1 d2 a3 c4' 'b1 d2 c3 a4'
checks 'squares in JSON' 1 '["B1", "D2", "A3", "C4"]' '["B1", "D2", "C3", "A4"]'
checks FEN 1 'Q7/4Q3/7Q/5Q2/2Q5/6Q1/1Q6/3Q4 w - - 0 1' 'Q7/4Q3/7Q/5Q2/2Q5/6Q1/3Q4/1Q6 w - - 0 1'
checks 'remarks' 2 'Solution 1: [1, 3, 0, 2]\nSolution 2:\n[2, 0, 3, 1]\nTotal: 2' \
    'Solution 1: [1, 3, 0, 2]\nSolution 2: [2, 0, 1, 3]\n2 solutions found'

fails zero 'queens 0' 2 "'0' is not a size"
fails negative 'echo -8 | queens' 2 "-:1: '-8' is not a size"
fails fraction 'queens 2.5' 2 "'2.5' is not a size"
fails 'too large' 'queens -f columns 99999999999999999999999' 2 'too large'
fails 'too large to print' 'queens --random 10001' 2 '-f columns'
fails 'too large to count' 'queens --count 33' 2 'the limit is 32'
fails 'too large to list' 'queens --all -f columns 2000000000' 2 'too large'
fails 'too large to shard' 'queens --count --shard 1/2 <holes' 2 'at most 32 rows'
fails 'too wide' "printf '....\n....\n' | queens" 2 '-:1: the board is not square: it is 4 wide and 2 high'
fails 'too high' "printf '..\n..\n..\n..\n' | queens" 2 'it is 2 wide and 4 high'
fails ragged "printf '...\n..\n...\n' | queens" 2 '-:2: the board is not square'
fails 'a stray letter' "printf '....\n.X..\n....\n....\n' | queens" 2 "-:2: 'X' is not a square"
fails 'a word for a size' "printf 'eight\n4\n' | queens" 2 "-:1: 'eight' is not a size"
fails 'a mistyped record is no title' "printf '2 4 x 3\n2 4 1 3\n' | queens --check" 2 \
    "-:1: row 3: 'x' is not a column"
fails 'empty cells in a grid' "printf 'Q,,,\n,,,\n,,,\n,,,\n' | queens" 2 '-:1: an empty cell'
fails 'empty cells between tabs' "printf 'Q\t\t\t\n\t\t\t\n' | queens" 2 '-:1: an empty cell'
fails 'empty cells among columns' "echo '2; ;1;' | queens" 2 "write '?' in it"
fails 'a file for a size' 'queens b4d5' 2 'b4d5: operands are sizes'
fails 'zeros and ones without gaps' "printf '0100\n' | queens" 2 'does not start with 0'
prints 'the rest goes on' "printf '4\nfive\n..\n\n6\n' | queens --count >out 2>/dev/null; echo \$? | cat out - | xargs" '2 4 2'
fails 'shard 0' 'queens --count --shard 0/4 8' 2 'I from 1 to N'
fails 'shard beyond N' 'queens --count --shard 5/4 8' 2 'I from 1 to N'
fails 'shard alone' 'queens --shard 1/4 8' 2 'needs --count or --all'
fails 'two tasks' 'queens --count --random 8' 2 'exclude each other'
