#!/bin/sh
# Costs, the searches that a class compares, and maze-check.
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"

examples=$ROOT/share/tesuji/examples
printf '#######\n#S    #\n# ### #\n#G    #\n#######\n' >ring
printf '#######\n#S  #G#\n#######\n' >shut
printf 'S~~G\n.~..\n....\n' >lake
printf 'S....\n.....\n.....\n....G\n' >room
printf 'S,9,1\n1,inf,1\n1.5,1,G\n' >numbers

prints 'round the water' "maze-solve --cost '~=5' -p cost lake" 7
prints 'through cheap water' "maze-solve --cost '~=0.25' -p cost lake" 1.5
prints 'turns tip the balance' "maze-solve --cost '~=5' --turn-cost 3 -p moves lake" RRR
prints 'one turn in a room' 'maze-solve --turn-cost 10 -p cost room' 17
prints 'an eighth of a turn' 'maze-solve --diagonal --turn-cost 10 -p cost room' 10.242641
prints 'numbers' 'maze-solve --cost numbers -p json numbers' \
    '{"length":4,"cost":4.5,"start":[0,0],"goal":[2,2],"path":[[0,0],[1,0],[2,0],[2,1],[2,2]]}'
prints 'a diagonal pays for the square it enters' "printf 'S9\n93\n' | maze-solve --cost numbers --diagonal --to 1,1 -p cost" 4.242641
prints 'the cost in the info' "maze-solve --cost '~=5' -p info lake | grep -o ' cost=.*'" ' cost=7'
for cost in -1 dear 1e300; do
    fails "a cost of $cost" "maze-solve --cost '~=$cost' lake" 2 "--cost: '~=$cost'"
done
fails 'a negative turn' 'maze-solve --turn-cost -1 lake' 2 negative
fails 'a turn that is no number' 'maze-solve --turn-cost dear lake' 2 'not a number'
fails 'a turn that would overflow' 'maze-solve --turn-cost 1e300 lake' 2 'too large'

fails 'the nearest square' 'maze-solve --nearest -p path shut >out' 1 'the nearest square is 1,3'
prints 'and the way there' 'cat out' '1,1 1,2 1,3'
prints 'no path in JSON' 'maze-solve -p json shut 2>/dev/null || [ $? = 1 ]' \
    '{"length":null,"cost":null,"start":[1,1],"goal":[1,5],"path":null}'
cp ring 'a"b'
prints 'a file name in JSON' "maze-solve -H -p json 'a\"b' | grep -o '\"file.*'" '"file":"a\"b","line":1}'
same 'bfs' 'maze-solve -a bfs --trace room' 'maze-solve --trace room'
same 'dfs' 'maze-solve -a dfs ring' 'maze-solve -a backtrack ring'
prints 'A* goes straight through a room' \
    "for a in bfs astar; do maze-solve -a \$a --trace -p info room; done | grep -o 'visited=.*' | xargs" \
    'visited=20 visited=8'
prints 'the table of algorithms' "sh '$examples/compare-algorithms.sh' lake --cost '~=5' | sed -n 2,4p | cut -c 1-36 | xargs" \
    'bfs 7 7 astar 7 7 dfs 3 11'
fails 'the table of no maze' "sh '$examples/compare-algorithms.sh' '$examples/story.txt'" 2 'no maze'

# verdict_on ANSWER [OPTION...]: the line for an answer to the ring, and the exit status.
verdict_on() {
    answer=$1
    shift
    printf '%b\n' "$answer" | maze-check "$@" ring
    echo "status $?"
}

while IFS='|' read -r answer wanted code; do
    prints "check: $answer" "verdict_on '$answer'" "$wanted
status $code"
done <<'END'
DD|shortest 2|0
s, s|shortest 2|0
Path: down -> down\nLength: 2|shortest 2|0
↓↓|shortest 2|0
Start: (1, 1)\nRoute: [(1, 1), (2, 1), (3, 1)]|shortest 2|0
1 1\r\n2 1\r\n3 1\r|shortest 2|0
{\n"path": [\n[1,\n1],\n[2,\n1],\n[3,\n1]]}|shortest 2|0
#######\n#S    #\n# ### #\n#G    #\n#######\n\nDD|shortest 2|0
```json\n{"path": [[1.0, 1.0], [2, 1], [3, 1]]}\n```|shortest 2|0
RRRRD\nDLLLL|longer 10|0
DUDD|longer 4|0
#######\n#S****#\n# ###*#\n#G****#\n#######|longer 10|0
|wrong the answer is empty|1
none|wrong it says that there is no path, but there is one|1
D|wrong it ends at 2,1, which is not the goal|1
RD|wrong move 2, D from 1,2, runs into a wall|1
DXD|wrong line 1 is not moves, positions or a drawing of the maze|1
D\n2,1 3,1|wrong it mixes moves and positions|1
1,1 3,1|wrong position 2, 3,1, is not next to 1,1|1
1,1 -1,1|wrong position 2, -1,1, is outside the maze|1
3,1 2,1 1,1|wrong it begins at 3,1, but the start is 1,1; read backwards it would be a path|1
2,2 3,2 4,2|wrong it begins at 2,2, but the start is 1,1; counted from 1 it would be a path|1
#######\n#S    #\n# ### #\n#G    #\n#######|wrong no path is drawn|1
#######\n#Soo  #\n# #o# #\n#Goo  #\n#######|wrong the path goes through the wall at 2,3|1
#######\n#S    #\n#o# # #\n#G    #\n#######|wrong a wall was removed at 2,3|1
#######\n#So   #\n#o### #\n#G    #\n#######|wrong the mark at 1,2 is off the path|1
#######\n#Soo o#\n# ###o#\n#Goooo#\n#######|wrong the path breaks off at 1,3|1
END
prints 'check: --shortest' 'verdict_on DUDD --shortest | xargs' 'longer 4 status 1'
prints 'check: an answer on each line' "verdict_on 'D\nDD' -H | cut -f 2 | xargs" '-:1 -:2 status 1'
prints 'check: rightly none' 'echo none | maze-check shut' 'shortest none'
prints 'check: the cheapest is not the shortest' \
    "printf 'RRR\nDDRRRUU\n' | maze-check --cost '~=5' lake | xargs" 'longer 3 cost=11 shortest 7 cost=7'
prints 'check: a drawing over terrain' "maze-solve --cost '~=2' lake | maze-check --cost '~=5' lake" 'longer 3 cost=11'
prints 'check: a drawing over numbers' 'maze-solve --cost numbers numbers | maze-check --cost numbers numbers' 'shortest 4 cost=4.5'
prints 'check: a path beside itself' 'maze-solve -a dfs --to 3,0 room | maze-check --to 3,0 room' 'longer 19'
prints 'check: diagonals need the option' \
    'maze-solve --diagonal -p path room | maze-check room | grep -o "is diagonal.*" || [ $? = 1 ]' 'is diagonal (--diagonal)'
fails 'check: another size' 'maze-solve room | maze-check ring' 1 '-:1: it is another maze, with 4 rows of 5 and not 5 of 7'
maze-gen 9x7 --seed 1 --gates -a kruskal >blocks
maze-gen 9x7 --seed 1 --gates -a kruskal -f posts >thin
fails 'check: other walls' 'maze-gen 9x7 --seed 2 --gates | maze-solve | maze-check blocks' 1 '-:1: it is another maze'
printf '##S#\n#  #\n#G##\n' >solid
for puzzle in blocks thin solid; do
    for format in box posts block json ppm png; do
        prints "check: $puzzle redrawn as $format" \
            "maze-solve $puzzle | maze-show -f $format --scale 1 | maze-check $puzzle" "shortest $(maze-solve -p length $puzzle)"
    done
done
printf '%s\n' '#########' '#S      #' '# ##### #' '# ##### #' '# ##### #' '#G      #' '#########' >wide
maze-show -f png wide >wide.png
prints 'check: a stroke over a picture' 'maze-solve wide.png | maze-check wide.png' "shortest $(maze-solve -p length wide.png)"
prints 'check: a stroke the long way round' \
    'maze-solve -a dfs wide | maze-show -f png | maze-check wide.png | cut -d " " -f 1' longer
prints 'check: a stroke with a branch' \
    "maze-solve wide | sed '2s/ /o/g' | maze-show -f png | maze-check wide.png | grep -o 'off the path' || [ \$? = 1 ]" 'off the path'
prints 'check: a large picture of a text' 'maze-solve thin | maze-show -f png | maze-check thin' "shortest $(maze-solve -p length thin)"
fails 'check: no operand' 'maze-check' 2 'name the file of the maze'
fails 'check: an empty maze' 'maze-check /dev/null ring' 2 'no maze'
fails 'check: both on standard input' 'maze-check -' 2 'both be standard input'
fails 'check: two mazes' 'maze-gen 3 -n 2 | maze-check - ring' 2 '-:9: a second maze'

mkdir answers
echo DD >answers/a
maze-solve -a dfs ring >'answers/b c'
printf 'DD\nD\n' >answers/d
printf '\0\1' >answers/e
prints 'a directory is marked' "sh '$examples/mark-answers.sh' ring answers | tr -s ' '" 'a 2 shortest 2
b c 1 longer 10
d 0 wrong it ends at 2,1, which is not the goal
e 0 wrong the file cannot be read
4 answers: 1 shortest, 1 longer, 2 wrong'
fails 'against no maze' "sh '$examples/mark-answers.sh' missing answers" 2 'No such file'
