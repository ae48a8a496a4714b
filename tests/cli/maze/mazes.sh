#!/bin/sh
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"

printf '#######\n#S    #\n# ### #\n# #   #\n#   #G#\n#######\n' >loop
printf '#####\n#S#G#\n#####\n' >shut
printf 'S...\n....\n...G\n' >room
printf '#######\n#S    #\n#     #\n#  G  #\n#     #\n#     #\n#######\n' >island
printf 'type octile\nheight 3\nwidth 4\nmap\n.@..\n.S.T\nG.@.\n' >map
maze-gen 40x9 --seed 1 >perfect

prints 'the path is drawn' 'maze-solve loop' '#######
#Soooo#
# ###o#
# #  o#
#   #G#
#######'
prints 'length' 'maze-solve -p length loop' 7
prints 'moves' 'maze-solve -p moves loop' RRRRDDD
prints 'path' 'maze-solve -p path --to 3,1 loop' '1,1 2,1 3,1'
prints 'info' 'maze-solve -p info loop' \
    'format=block rows=6 cols=7 walls=# start=1,1 goal=4,5 ends=mark,mark length=7 dead_ends=1 loops=1 regions=1'
prints 'file and line' '{ echo Title one; cat loop; echo; cat room; } | maze-solve -p length -H' \
    "$(printf '7\t-:2\n5\t-:9')"
prints 'the nearest goal' 'maze-solve -p length --to 4,5 --to 4,2 loop' 4
prints 'marks as positions' 'maze-solve -p moves --from G --to S loop' UUULLLL
prints 'the start is the goal' 'maze-solve -p path --to 1,1 loop' 1,1
prints 'marks stay' 'maze-solve --from 2,1 --to 1,2 loop | sed -n 2p' '#So   #'
prints 'a mark of choice' 'maze-solve --mark → loop | sed -n 2p' '#S→→→→#'
prints 'a star where o is taken' 'tr " " o <loop | maze-solve | sed -n 2p' '#S****#'
prints 'backtracking tries up, right, down, left' 'maze-solve -a backtrack -p moves room' RRRDD
prints 'the right hand' 'maze-solve -a wall -p moves loop' DDDRRURRD
fails 'a goal off the wall' 'maze-solve -a wall island' 1 'no path along the wall'
prints 'filled dead ends' "printf '#####\n#S G#\n## ##\n#####\n' | maze-solve -a fill --trace | sed -n 3p" '##.##'
prints 'diagonal length' 'maze-solve --diagonal -p length room' 3.828427
prints 'diagonal moves' 'maze-solve --diagonal -p moves --to 2,2 room' 'DR DR'
prints 'no corner is cut' 'maze-solve --diagonal -p length loop' 7.000000
prints 'colour' 'maze-solve --color always loop | sed -n 3p' "$(printf '# ###\033[1;31mo\033[m#')"
same 'colour is read back' 'maze-solve --color always loop | maze-solve -p path' 'maze-solve -p path loop'
same 'other ends rub the old path out' 'maze-solve loop | maze-solve --to 4,2' 'maze-solve --to 4,2 loop'
same 'a longer path is drawn anew' 'maze-solve -a wall loop | maze-solve' 'maze-solve loop'
same 'bytes and characters are drawn on alike' 'sed s/#/█/g perfect | maze-solve --trace | sed s/█/#/g' \
    'maze-solve --trace perfect'
same 'line endings stay' 'sed "s/$/\r/" loop | maze-solve' 'maze-solve loop | sed "s/$/\r/"'
prints 'a short row grows' "printf 'A#B\n #\n' | maze-solve --walls '#' --to 1,2 --from 0,2 | tail -n 1" ' #o'
prints 'files are parted' 'maze-solve loop room | maze-solve -p length | xargs' '7 5'
prints 'no input' 'maze-solve' ''
prints 'characters rather than cells' 'maze-gen 3x1 -f posts | maze-solve --unit chars -p length 2>/dev/null' 8

fails 'no path' 'maze-solve shut >out' 1 'shut:1: no path'
same 'with no path it is passed on' 'cat out' 'cat shut'
prints 'none' 'maze-solve -p length shut loop >out 2>/dev/null; echo $? | cat out - | xargs' 'none 7 1'
fails 'a start in a wall' 'maze-solve --from 2,2 loop' 2 'loop:3: the start, 2,2, is in a wall'
fails 'a start off the grid' 'maze-solve --from 6,0 loop' 2 'off the grid'
fails 'a mark that is not there' 'maze-solve --to Z loop' 2 "no mark 'Z'"
fails 'no position' 'maze-solve --from 1,x loop' 2 'neither ROW,COL'
fails 'two starts' "printf '####\n#SG#\n#S.#\n####\n' | maze-solve" 2 '-:3: two starts'
prints 'the rest are solved' "{ printf '#####\n#SSG#\n#####\n\n'; cat loop; } | maze-solve -p length >out 2>/dev/null; echo \$? | cat out - | xargs" '7 2'
fails 'prose' "printf 'Dear reader,\nthis is not a maze.\n' | maze-solve" 2 'no maze'
fails 'a row cut off' 'sed 1G loop | maze-solve' 0 'like a row'
fails 'endless bytes' 'maze-solve </dev/zero' 2 'binary data'
fails 'a tab in a row' "printf '#####\n#S\tG#\n#####\n' | maze-solve" 2 '-:2: a tab'
fails 'a size that is not there' '{ echo 9 7; cat loop; } | maze-solve' 2 '-:1: the header promises 9 by 7'
fails 'a short map' 'head -n 6 map | maze-solve' 2 'promises 3 rows, but the map has 2'
fails 'a narrow map' 'sed s/4/5/ map | maze-solve' 2 'promises 5 columns'
fails 'a truncated bitmap' "printf 'P4\n60000 60000\nabc' | maze-solve" 2 truncated
fails 'a truncated plain bitmap' "printf 'P1\n2 2\n1 0 1 \n' | maze-solve" 2 truncated
fails 'past the limit' "printf 'P4\n999999 999999\n' | maze-solve" 2 'past the limit'

printf 'P1\n5 3\n11111\n00000\n11111\n' >bitmap
prints 'a picture gets a red path' 'maze-solve bitmap | tail -c 30 | head -c 6 | od -An -tx1 | xargs' 'ff 00 00 ff 00 00'
same 'a solved picture stays' 'maze-solve bitmap | maze-solve' 'maze-solve bitmap'
same 'blanks after a picture are dropped' '{ cat bitmap; echo " "; } | maze-solve' 'maze-solve bitmap'
prints 'a stream of pictures' 'maze-solve bitmap bitmap | maze-solve -p length | xargs' '4 4'

printf 'version 1\n0\tm\t4\t3\t0\t0\t3\t0\t5\n0\tm\t4\t3\t0\t2\t1\t1\t1.41421\n' >scen
prints 'queries' 'maze-solve --queries scen map | xargs' '5.000000 1.414214'
fails 'a query with no path' 'echo 0 m 4 3 0 0 3 2 0 | maze-solve --queries - map' 1 ''
fails 'a query in a wall' 'echo 0 m 4 3 1 0 3 0 0 | maze-solve --queries - map' 2 '-:1: the start, at x 1 and y 0, is in a wall'
fails 'a query for another map' 'echo 0 m 9 9 0 0 3 0 0 | maze-solve --queries - map' 2 'for a map of 9x9'
awk 'BEGIN { for (i = 0; i < 500; i++) print 0, "m", 81, 19, 1 + i % 40 * 2, 1 + i % 9 * 2, 79, 17, 0 }' >many
same 'queries on threads' 'maze-solve -j3 --queries many perfect' 'maze-solve -j1 --queries many perfect'

for style in posts box; do
    same "blocks as $style" "maze-show -f $style perfect" "maze-gen 40x9 --seed 1 -f $style"
    same "$style as blocks, with the path" "maze-gen 40x9 --seed 1 -f $style | maze-solve | maze-show -f block" \
        'maze-solve perfect'
    prints "any blocks as $style" "maze-show -f $style loop | maze-solve -p length 2>/dev/null" 7
done
same 'through a picture' 'maze-solve perfect | maze-show -f ppm | maze-show -f block' 'maze-solve perfect'
prints 'a larger picture' 'maze-show -f ppm --scale 3 loop | head -n 2 | xargs' 'P6 21 18'
prints 'the route in an SVG' 'maze-solve loop | maze-show -f svg | grep -A 2 polyline | grep -o "[0-9]*,[0-9]*" | xargs' \
    '24,24 72,24 72,60'
fails 'one maze to an SVG' 'maze-show -f svg loop room' 2 'only the first maze'
prints 'a path hidden by underscores' "printf ' _____\n|___  |\n|_____|\n' | maze-solve 2>/dev/null | maze-show -f block | sed -n 2p" \
    '#ooooo#'

prints 'many mazes' 'maze-gen 3 -n 4 | maze-solve -p length | grep -c .' 4
prints 'rows are streamed' 'maze-gen 3x99999999999 -a eller | head -n 1' '#######'
fails 'no cells' 'maze-gen 0x3' 2 'at least one cell'
fails 'too many cells' 'maze-gen 99999x99999' 2 '-a eller'

if have_data "other people's mazes"; then
    data=$TESUJI_TEST_DATA/mazes
    for algorithm in shortest backtrack; do
        same "the classic maze, $algorithm" "maze-solve -a $algorithm '$data/../classic/maze.txt'" \
            "cat '$data/../classic/maze-solved.txt'"
    done
    tail -n +2 "$data/expected.tsv" | tr '\t' '^' | while IFS=^ read -r file _ _ row col to_row to_col steps _; do
        case $file in
        posts-micromouse.txt | spaced-minus-one*) ends="--from $row,$col --to $to_row,$to_col" ;;
        *) ends= ;;
        esac
        prints "$file" "maze-solve $ends -p info '$data/$file' 2>/dev/null | cut -d ' ' -f 5,6,8 || [ \$?$steps = 1none ]" \
            "start=$row,$col goal=$to_row,$to_col length=$steps"
    done
    for map in "$data"/movingai/*.map; do
        maze-solve --queries "$map.scen" "$map" >lengths
        tail -n +2 "$map.scen" | paste - lengths | awk '$10 == "" || ($9 - $10) ^ 2 > 0.005 ^ 2' >wrong
        prints "${map##*/}" '[ -s lengths ] && cat wrong' ''
    done
fi
