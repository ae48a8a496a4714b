#!/bin/sh
# Mazes that are no drawings, the ends that files state, and the options for reading.
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"

# reads NAME TEXT LENGTHS [DOUBT]: those lengths, also of what is written back, with that doubt or none.
reads() {
    printf '%b\n' "$2" >maze
    if [ $# = 4 ]; then
        fails "$1: doubt" 'maze-solve maze' 0 "$4"
        prints "$1" 'maze-solve -p length maze 2>/dev/null | xargs' "$3"
    else
        prints "$1" 'maze-solve -p length maze | xargs' "$3"
    fi
    prints "$1: solved" 'maze-solve maze 2>/dev/null | maze-solve -p length 2>/dev/null | xargs' "$3"
}

# refuses NAME TEXT MESSAGE
refuses() {
    printf '%b\n' "$2" >maze
    fails "$1" 'maze-solve maze' 2 "$3"
}

grid='[[1,1,1,1,1],[1,0,0,0,1],[1,1,1,0,1],[1,0,0,0,1],[1,1,1,1,1]]'
rows=$(echo "$grid" | sed 's/\],/],\\n/g')
hex='93D3\nAC56\nC557'

reads 'JSON strings' '["#####","#S..#","###.#","#G..#","#####"]' 6
reads 'JSON, one string' '{"name":"a","map":"#####\\n#S..#\\n###.#\\n#G..#\\n#####"}' 6
reads 'a Python list' "maze = [['S', '.', '.'], ['#', '#', '.'], ['G', '.', '.']]" 6
reads 'an array of C, under a title' 'Maze one\n\n{{1,1,1,1},{0,0,0,0},{1,1,1,1}}' 3
reads 'JSON keys' "{\"maze\":$grid,\"start\":{\"x\":1,\"y\":1},\"end\":{\"x\":1,\"y\":3}}" 6
reads 'JSON pairs, either way round' "{\"maze\":$grid,\"start\":[1,1],\"end\":[3,1]}" 6 'as x, y from 0, the length is 2'
reads 'JSON, a row a line' "{\"start\":{\"x\":1,\"y\":1},\n\"maze\":\n$rows,\n\"end\":{\"x\":1,\"y\":3}}" 6
prints '... keeps its form' 'maze-solve -p info maze | cut -d" " -f1' 'format=fields'
reads 'JSON, flat' '{"width":3,"height":3,"tiles":["S",0,0,1,1,0,"G",0,0]}' 6 "took '1' for the wall"
reads 'JSON, obstacles' '{"width":3,"height":3,"obstacles":[[0,1],[1,1]],"start":[0,0],"goal":[0,2]}' 6
reads 'JSON, kinds of cell' '[[{"wall":false,"isStart":true},{"wall":false}],[{"wall":true},{"wall":false}],
[{"wall":false,"isEnd":true},{"wall":false}]]' 4
reads 'JSON, numbered keys' '{"0":{"0":"S","1":".","2":"."},"1":{"0":"#","1":"#","2":"G"}}' 3
reads 'JSON, neighbours' '{"0,0":["0,1"],"0,1":["0,0","1,1"],"1,1":["0,1","1,0"],"1,0":["1,1"]}' 2 'no ends'
reads 'JSON, four flags' '{"start":{"row":0,"col":0},"goal":{"row":1,"col":0},
"maze":[[[1,0,1,1],[1,1,0,0]],[[1,0,1,1],[0,1,1,0]]]}' 3
reads 'JSON, codes' '[[9,3,13,3],[10,12,5,6],[12,5,5,7]]' 5 'no ends'
reads 'JSON, two matrices' '{"start":{"x":0,"y":0},"end":{"x":0,"y":1},
"vertical":[[1,0,1],[1,0,1]],"horizontal":[[1,1],[1,0],[1,1]]}' 3
reads 'JSON lines' '["S..","##.","G.."]\n["S..","...","G.#"]' '6 2'
reads 'JSON with two mazes' '{"easy":["S..","##.","G.."],"hard":["S..","...","G.#"]}' '6 2'
reads 'JSON with a list of mazes' '[{"grid":["...","##.","..."],"start":[0,0],"goal":[2,2]},
{"grid":["....","####"],"start":[0,0],"goal":[0,3]}]' '4 3'
reads 'JSON with mazes of two shapes' '[{"grid":["S..","##G"]},{"grid":[["S",".",".","."],["#","#","#","G"]]}]' '3 4'
reads 'JSON with another grid' '{"a":["S..","##.","G.."],"b":["...","...","..#"],"c":1}' 6 'skipped other grids'
prints 'JSON with many mazes' "maze-gen 3 -n 300 --seed 1 | maze-show -f json | paste -sd, | sed 's/.*/[&]/' | maze-solve -p length | wc -l" 300
fails 'a fault in one JSON maze' "echo '{\"maze1\":[\"SS.\",\"#.G\"],\"maze2\":[\"S..\",\"#.G\"]}' | maze-solve" 2 'maze 1: two starts'
level='  {\n    "name": "level one",\n    "grid": [\n      "#####",\n      "#S.G#",\n      "#####"\n    ]\n  }'
printf '%b\n' "{\"mazes\": [\n$level,\n$level\n]}" >levels
same 'JSON with several mazes, a row a line' 'maze-solve levels' "sed 's/S.G/SoG/' levels"
maze-gen 9x6 --seed 1 --braid 0.5 -a kruskal | maze-solve --trace >solved
same 'our JSON keeps its path and trace' 'maze-show -f json solved | maze-show -f json' 'maze-show -f json solved'

refuses 'JSON cut short' '{"maze": [[1,1,1],[1,0' 'cut short'
refuses 'bad JSON' '{"maze": [[1,1,1],\n[1,0,1],[1,1,1]] "start": 1}' 'maze:2: bad JSON at column'
refuses 'ragged JSON' '[[1,1,1],[1,0],[1,1,1]]' 'row 1 has 2 values'
refuses 'JSON without a maze' '{"rows": 25, "seed": 1}' 'no maze found in the JSON'
refuses 'a JSON start in a wall' "{\"maze\":$grid,\"start\":[0,0],\"end\":[3,3]}" '0,0, is in a wall'
fails 'JSON nested too deep' "yes '[' | maze-solve" 2 'nested too deep'

reads 'codes with their ends' "$hex\n\n0,0\n3,2\nSSEEE" 5
reads 'a path shows which way round the ends are' "$hex\n\n0,0\n2,1\nSSE" 3
reads 'two mazes of codes' "$hex\n\n0,0\n3,2\nSSEEE\n\n$hex\n\n0,0\n1,0\nE" '5 1'
reads 'a cell a line' '0 0 1 0 1 1\n0 1 1 0 1 1\n1 0 0 1 1 0\n1 1 1 1 0 0' 2 'no ends'
reads 'two bits, right and bottom' '1 0 2 1\n1 3 0 3\n2 2 2 3' 5 'no ends'
reads 'two bits, for ways' '2130\n2122\n1110' 5 'no ends'
reads 'two bits, left and top' '3,3,2,2\n1,1,3,0\n1,2,0,2' 5 'no ends'
for algorithm in backtracker prim binary-tree division; do
    maze-gen 12x9 -a $algorithm --seed 1 | awk '{ line[NR] = $0 } END {
        for (y = 2; y < NR; y += 2) {
            for (x = 2; x < length(line[y]); x += 2)
                printf "%d", (substr(line[y], x + 1, 1) == "#") + 2 * (substr(line[y + 1], x, 1) == "#")
            print ""
        } }' >codes
    same "two bits, by $algorithm" 'maze-solve -p moves codes 2>/dev/null' \
        "maze-gen 12x9 -a $algorithm --seed 1 -f posts | maze-solve -p moves"
done
reads 'mazes on one line' '3,4:1:12:213021221110\n3:4:5:4:213021221110' '5 6'
refuses 'a line that is cut short' '3,4:1:12:21302122111' '11 codes'
refuses 'an end past the last cell' '3,4:1:13:213021221110' 'past the last'
refuses 'neighbours disagree' '93D3\nAC76\nC557' 'maze:2: cells 1,2 and 1,3 disagree'
refuses 'a short row of codes' '93D3\nAC56\nC55' 'maze:3: this row has 3 codes'
refuses 'a short matrix' '3 3\n0 0 1\n1 1 1\n0 0 1\n\n0 1 0\n0 0 1' 'bottom walls has 2'
room='1 1 1 1 1\n1 0 0 0 1\n1 0 0 0 1\n1 1 1 1 1'
reads 'two bordered grids are two mazes' "4 5\n$room\n\n$room" '3 3' 'no ends'
fails 'a .maz cut short' "printf '\\016\\012\\012\\012\\012\\012\\012\\012\\012\\012\\012\\012\\012\\012\\012\\011' | maze-solve" 2 '16 of 256 bytes'

refuses 'levels' '2 2 3\nS..\n.#.\n\n##.\n##E' 'several levels'
refuses 'levels in JSON' '[[[0,1,0],[0,0,0]],[[1,1,0],[0,0,0]]]' 'several levels'
refuses 'hexagons' ' __    __\n/  \\__/  \\__\n\\__   \\  /  \\\n/  \\__   \\  /\n\\__/  \\__/  \\_' 'hexagons'
refuses 'edges' '0 1\n1 2\n2 3\n3 4\n4 5\n5 6\n6 7\n7 8\n8 9' 'a graph'
refuses 'a graph in JSON' '{"nodes":["a","b"],"edges":[["a","b"]]}' 'a graph'
refuses 'SVG' '<svg>\n<line/>\n</svg>' 'SVG'

room='#####\n#...#\n###.#\n#...#\n#####'
reads 'named ends above' "Start: row 1, col 1\nEnd: row 3, col 1\n$room" 6
reads 'named ends below' "$room\n\nentry x=1 y=1\nexit x=1 y=3" 6
reads 'ends named by their marks' "$room\nS 1 1\n\nG 3 3" 4
reads 'a size and ends in a paragraph' "5,5\n1,1\n3,3\n\n$room" 4
reads 'a size and ends above digits' '3 5\n0 0\n0 2\n01000\n01010\n00010' 6
reads 'ends that count from 1' '3 5\n1 1\n3 5\n.#...\n.#.#.\n...#.' 10
printf '4 4 4 4 4 4\n4 2 1 0 3 4\n4 0 1 0 1 4\n4 0 1 1 1 4\n4 0 0 0 0 4\n4 4 4 4 4 4\n' >framed
prints 'a frame of its own digit' 'maze-solve -p length framed 2>/dev/null' 7
reads 'a stated start on a mark' '4 5\n0 2\n1 1 E 1 1\n1 0 0 0 1\n1 0 1 0 1\n1 0 1 1 1' 4
prints 'a first column that goes up and down is no labels' "printf 'S 0 0\n1 1 0\n0 0 G\n' | maze-solve -p length 2>/dev/null" 4
reads 'fields far apart' 'S   .   #   .\n#   .   #   .\n.   .   .   G' 5
reads 'gold beside an exit' '#######\n#S.G.G#\n#####.#\n#E....#\n#######' 10 "took 'E' for the goal"
reads 'a size and a start, and one way out' '4 5 2 2\n#####\n#...#\n#.#..\n#####' 4 'for ends'
reads 'settings above' 'W: 6\nH: 3\n######\n#S..G#\n######' 3
reads '1 beside 1.0' '1,1,1,1,1\n1,S,1.0,G,1\n1,0,0.0,0,1\n1,0,1,0,1\n1,0,1,0,1\n1,1,1,1,1' 4
prints 'D and A' "printf '#####\n#D.A#\n#####\n' | maze-solve -p moves 2>/dev/null" RR
prints '3 and 4' "printf '#####\n#3.4#\n#####\n' | maze-solve -p moves 2>/dev/null" RR
refuses 'a pickle' '(lp0\n(lp1\nI1\naI0\naa.' 'pickle'
refuses 'a size, a goal and walls' '6 6\n4 5\n0 2\n0 3\n1 3\n2 1\n3 1\n3 4\n5 2' 'list of coordinates'

printf '0 0\n2 3\n.###\n..#.\n#...\n' >repeated
prints 'stated ends in the corners' 'maze-solve -p info repeated 2>/dev/null | cut -d" " -f7' 'ends=corner,corner'
same '... are shown as without a header' 'maze-show repeated 2>/dev/null' 'sed 1,2d repeated | maze-show'
prints 'stated ends in the openings' "printf '3 5\n1 0\n1 4\n#####\n.....\n#####\n' | maze-solve -p info | cut -d' ' -f7" 'ends=opening,opening'
prints 'stated ends on odd marks' "printf '3 5\n1 1\n1 3\n#####\n#P X#\n#####\n' | maze-solve | sed -n 5p" '#PoX#'
prints 'marks show how ends are counted' "printf '4 4\n2 1\n2 2\n####\n#.@#\n#.%%#\n####\n' | maze-solve -p info | cut -d' ' -f5,7" 'start=1,2 ends=mark,mark'
prints 'openings in the corners, and a blind gap' "printf '#.###.#\n#...###\n#.#...#\n#####.#\n' | maze-solve -p info | cut -d' ' -f7" 'ends=corner,corner'
awk 'BEGIN { for (y = 0; y < 15; y++) { for (x = 0; x < 15; x++) {
    ring = x < 14 - x ? x : 14 - x; if (y < ring) ring = y; if (14 - y < ring) ring = 14 - y
    printf "%d ", y == 7 && ring == 0 ? 1 : ring == 0 || (y == 7 && ring == 1) || (x % 2 == 0 && y % 3 == 1) ? 0 : 2 }
    print "" } }' >arcade
prints 'a border whose doors lead nowhere' '{ maze-solve -p info arcade 2>/dev/null || [ $? = 1 ]; } | cut -d" " -f4' 'walls=0'
reads 'a width that counts the line end' '3 7\n######\n#S..G#\n######' 3 'not its size'
reads 'lines of any length beside a block' '+-----+\n|S    +---+\n+---+     |\n|G     +--+\n+-+  # |\n  +----+' 10 "'#' for wall too"
reads 'a scrap of floor between two gaps' '1,1,0,0,1\n1,0,0,0,0\n1,1,1,1,0\n1,1,1,0,1\n0,1,1,1,1' 8 'no ends'
fails 'a closed border that loses' "printf '0000000\n0S01100\n0101100\n0101000\n0000110\n0010110\n0110100\n0110100\n0010010\n01010G0\n0000000\n' | maze-solve" 0 "with '0' there is no path"
reads 'a lake' '#######\n#S~~~G#\n#.###.#\n#.....#\n#######' 4 "took '~' for a path"
refuses 'an error names its guess' '5 5\n0 0\n4 4\n#####\n#####\n##.##\n#####\n#####' "took '#' for the wall"

maze-gen 3x6 --seed 1 >maze
same 'labels of uneven width' "awk '{ print NR - 1, \$0 }' maze | maze-solve -p length" 'maze-solve -p length maze'
same 'numbered by cat' 'cat -n maze | maze-solve -p length' 'maze-solve -p length maze'
printf '1,1,1,1,1\n1,S,1,G,1\n1,0,1,0,1\n1,1,1,1,1\n' >shut
fails 'a closed border outweighs a path' 'maze-solve shut' 1 'no path'
printf '1,0,0\n1,1,0\n0,1,1\n' >small
prints 'given ends are floor' 'maze-solve --from 0,0 --to 2,2 -p length small' 4
fails '--strict' 'maze-solve --strict small' 2 '--strict: '
prints 'named positions' 'maze-solve --from top-right --to bottom-left -p info maze | cut -d" " -f5,6' 'start=1,5 goal=11,1'
prints '--input' "printf '1 1\n1 1\n\n0 0\n1 1\n' | maze-solve --input matrices --from 0,0 --to 1,0 -p length" 1
fails '--input of another format' 'maze-solve --input json maze' 2 "in the format 'json'"
fails 'terrain gets a hint' "printf 'S,9,9,9,G\n1,#,#,#,1\n1,1,1,1,1\n' | maze-solve" 0 '(--cost numbers)'

maze-gen 16 --seed 1 -f posts | tr SG '  ' >contest
fails 'no micromouse maze without a room' 'maze-solve contest' 0 'took 0,0 and 15,15'
fails 'a micromouse maze' "sed '16s/^\\(.\\{32\\}\\)./\\1 /; 18s/^\\(.\\{32\\}\\)./\\1 /; 17s/^\\(.\\{29\\}\\).\\{7\\}/\\1   +   /' contest | maze-solve" 0 'micromouse'

# The ends of these are guesses, which a drawing of the answer cannot repeat.
tr + o <contest >round
maze-gen 7 --seed 3 | sed '1d; $d; s/^.//; s/.$//' | tr '# SG' 0111 | sed 's/./&,/g; s/,$//' >unmarked
for file in round unmarked; do
    prints "$file: solved, shown and checked" \
        "{ maze-solve $file | maze-show | maze-check $file; } 2>/dev/null" \
        "shortest $(maze-solve -p length $file 2>/dev/null)"
done

# With a path to rub out, every square is looked at; without one, only those of the new path.
for style in posts box; do
    maze-gen 70x9 --seed 2 --braid 0.3 -f $style >$style.txt
    printf ' # \n###\n' | maze-gen 6x6 --seed 1 --mask - -f $style >masked
    prints "a masked maze in $style is read in silence" 'maze-solve masked >/dev/null' ''
done
maze-gen 70x9 --seed 2 | tr '# ' 10 | sed 's/./&, /g; s/, $//' >fields
for file in posts.txt box.txt fields; do
    same "$file: both ways to draw a path" "maze-solve $file" "maze-solve $file | maze-solve --mark o"
done
