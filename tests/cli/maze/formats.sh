#!/bin/sh
# Mazes as people and other programs write them.
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"

solves_alike() {
    maze-solve maze >once 2>/dev/null && maze-solve once 2>/dev/null | cmp - once &&
        maze-solve -p length once 2>/dev/null | xargs
}

# reads NAME LENGTHS [DOUBT] <MAZE: those lengths, also once it is solved, with that doubt or none.
reads() {
    cat >maze
    prints "$1" solves_alike "$2"
    if [ $# = 3 ]; then
        fails "$1: doubt" 'maze-solve maze' 0 "$3"
    else
        prints "$1: no doubt" 'maze-solve -p length maze | xargs' "$2"
    fi
}

reads 'row and column labels' 10 <<'END'
   0123456
 0 #######
 1 #S#   #
 2 # # # #
 3 #   #G#
 4 #######
END

reads 'labels on the rows of cells' 5 <<'END'
    A   B   C
  +---+---+---+
1 | S |       |
  +   +   +   +
2 |       | G |
  +---+---+---+
END

reads 'remarks beside the rows' 12 <<'END'
#######
  #   #  <- a twisty bit
# # # #
#   #    <- exit
#######
END

reads 'words on both sides' 12 <<'END'
          #######
start -->   #   #
          # # # #
          #   #   --> end
          #######
END

reads 'arrows outside the openings' 6 <<'END'
     v
##### #
#     #
# #####
 ^
END

reads 'marks outside the openings' 6 <<'END'
     S
##### #
#     #
# #####
 E
END

reads 'a code fence' 10 <<'END'
```
#######
#S#   #
# # # #
#   #G#
#######
```
END

reads 'in a comment' 10 <<'END'
// #######
// #S#   #
// # # # #
// #   #G#
// #######
END

reads 'quoted rows' 10 <<'END'
maze = [
    "#######",
    "#S#   #",
    "# # # #",
    "#   #G#",
    "#######"
]
END

reads 'lists of quoted fields' 10 <<'END'
maze = [["#","#","#","#","#","#","#"],
        ["#","S","#"," "," "," ","#"],
        ["#"," ","#"," ","#"," ","#"],
        ["#"," "," "," ","#","G","#"],
        ["#","#","#","#","#","#","#"]]
END

reads 'an array in brackets' 6 "no ends are marked, so took 1,1 and 3,5" <<'END'
[[1 1 1 1 1 1 1]
 [1 0 0 0 0 0 1]
 [1 1 1 1 1 0 1]
 [1 0 0 0 0 0 1]
 [1 1 1 1 1 1 1]]
END

reads 'decimal fields' 6 "no ends are marked, so took 1,1 and 3,5" <<'END'
1.0 1.0 1.0 1.0 1.0 1.0 1.0
1.0 0.0 0.0 0.0 0.0 0.0 1.0
1.0 1.0 1.0 1.0 1.0 0.0 1.0
1.0 0.0 0.0 0.0 0.0 0.0 1.0
1.0 1.0 1.0 1.0 1.0 1.0 1.0
END

reads 'spaced blocks with blank floor' 10 <<'END'
# # # # # # #
# S #       #
#   #   #   #
#       # G #
# # # # # # #
END

reads 'wide walls and two blanks' 10 <<'END'
🧱🧱🧱🧱🧱🧱🧱
🧱🐭🧱      🧱
🧱  🧱  🧱  🧱
🧱      🧱🧀🧱
🧱🧱🧱🧱🧱🧱🧱
END

reads 'ideographs, with a title' 10 <<'END'
迷宫一
墙墙墙墙墙墙墙
墙Ｓ墙　　　墙
墙　墙　墙　墙
墙　　　墙Ｇ墙
墙墙墙墙墙墙墙
END

reads 'emoji with selectors' 6 "no ends are marked, so took 1,1 and 3,5" <<'END'
⬛️⬛️⬛️⬛️⬛️⬛️⬛️
⬛️⬜️⬜️⬜️⬜️⬜️⬛️
⬛️⬛️⬛️⬛️⬛️⬜️⬛️
⬛️⬜️⬜️⬜️⬜️⬜️⬛️
⬛️⬛️⬛️⬛️⬛️⬛️⬛️
END

reads 'round posts and two goals' 4 <<'END'
o---o---o---o
| S |     G |
o   o   o---o
|       | G |
o---o---o---o
END

reads 'dots and colons' 5 <<'END'
.--.--.--.
   |     |
:  :  :  :
|     |
:--:--:--:
END

reads 'cells two rows high' 5 <<'END'
+----+----+----+
|    |         |
| S  |         |
+    +    +    +
|         |    |
|         |  G |
+----+----+----+
END

reads 'double lines' 5 <<'END'
╔═══╦═══════╗
║ S ║       ║
║   ╨   ╥   ║
║       ║ G ║
╚═══════╩═══╝
END

reads 'wide underscores' 5 "no ends are marked, so took 0,0 and 1,2" <<'END'
 __ __ __
|  |     |
|__ __|__|
END

reads 'underscores with dots' 5 "no ends are marked, so took 0,0 and 1,2" <<'END'
._._._.
| |   |
|_._|_|
END

reads 'underscores on rows of their own' 5 "no ends are marked, so took 0,0 and 1,2" <<'END'
 ___________
|   |       |
|   |       |
|       |   |
|_______|___|
END

reads 'a path of stars' 10 <<'END'
#######
#S#***#
#*#*#*#
#***#G#
#######
END

reads 'a path of arrows' 10 <<'END'
#######
#S#>>v#
#v#^#v#
#>>^#G#
#######
END

reads 'o as the floor' 10 <<'END'
xxxxxxx
xSxooox
xoxoxox
xoooxGx
xoxxxxx
END

reads 'unusual marks' 10 "took 'P' for the start" <<'END'
%%%%%%%
%P%   %
% % % %
%   %.%
%%%%%%%
END

reads 'a banner and a legend' 10 <<'END'
###########
# Level 1 #
###########

#######
#S#   #
# # # #
#   #G#
#######
Legend: S = start, G = goal, # = wall
END

reads 'an underlined title' 5 <<'END'
Maze number one
---------------
+-+-+-+
|S|   |
+ + + +
|   |G|
+-+-+-+
Size: 3x2
END

reads 'two mazes with headers and no empty line' '10 4' <<'END'
2
5 7
#######
#S#...#
#.#.#.#
#...#E#
#######
3 3
S..
##.
..E
END

reads 'a table with labels' 10 <<'END'
,0,1,2,3,4,5,6
0,1,1,1,1,1,1,1
1,1,S,1,0,0,0,1
2,1,0,1,0,1,0,1
3,1,0,0,0,1,G,1
4,1,1,1,1,1,1,1
END

reads 'empty fields' 10 <<'END'
#,#,#,#,#,#,#
#,S,#,,,,#
#,,#,,#,,#
#,,,,#,G,#
#,#,#,#,#,#,#
END

reads 'a line round blocks' 10 "took '#' for wall too" <<'END'
+-----+
|S#   |
| # # |
|   #G|
+-----+
END

reads 'a line round a room' 5 "the lines make no regular cells, so counted characters" <<'END'
+-------+
|S      |
|    G  |
+-------+
END

reads '1 as the floor, with no border' 6 "took '0' for the wall" <<'END'
1 0 0 0
1 1 0 1
0 1 0 0
1 1 1 1
END

reads 'one row' 3 <<'END'
S..G
END

reads 'no walls' 4 <<'END'
S..
...
..G
END

reads 'every square doubled' 14 <<'END'
##############
##SS##      ##
##  ##  ##  ##
##      ##GG##
##############
END

reads 'a title with the marks in it' 10 <<'END'
S to G:
#######
#S#   #
# # # #
#   #G#
#######
END

reads 'bars as blocks' 10 <<'END'
|||||||
|S|___|
|_|_|_|
|___|G|
|||||||
END

reads 'a path of lines' 5 <<'END'
+---+---+---+
| S | .---. |
+ | + | + | +
| '---' | G |
+---+---+---+
END

reads 'a frame round posts' 5 <<'END'
╭───────────────╮
│ +---+---+---+ │
│ | S |       | │
│ +   +   +   + │
│ |       | G | │
│ +---+---+---+ │
╰───────────────╯
END

reads 'words as fields' 10 <<'END'
wall,wall,wall,wall,wall,wall,wall
wall,start,wall,path,path,path,wall
wall,path,wall,path,wall,path,wall
wall,path,path,path,wall,goal,wall
wall,wall,wall,wall,wall,wall,wall
END

reads 'other letters on the floor' 10 "took 'a' 'b' 'c' 'd' 'e' for floor" <<'END'
#########
#S#a.b.c#
#.#.#.#.#
#d.e#G..#
#########
END

reads 'empty lines as rows, with no border' 7 <<'END'
A###

 ###

   B
END
