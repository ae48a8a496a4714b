#!/bin/sh
# Gates and masks, the pictures of maze-show, and the puzzle book.
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"

printf '#.#\n###\n' >cup
cup='#######
#S### #
# ### #
#    G#
#######'

prints 'gates' 'maze-gen 3x1 --gates' '# #####
#     #
##### #'
for style in block posts box; do
    prints "gates are found in $style" \
        "maze-gen 7x5 -f $style --gates --ends random -n 20 --seed 1 | maze-solve -p info | cut -d ' ' -f 7 | uniq -c | xargs" \
        '20 ends=opening,opening'
    prints "a masked maze is read in $style" \
        "maze-gen 9x6 -f $style --mask cup --seed 1 | maze-solve -p info | grep -o 'loops.*'" 'loops=0 regions=1'
done

masks() {
    printf '%b' "$2" >mask
    prints "a mask of $1" "maze-gen --mask mask ${3:-}" "$cup"
}
masks 'blocks and spaces' '\n█ █\r\n███  \r\n\r\n'
masks 'fields' '1,0,1\n1,1,1\n'
masks 'a spreadsheet' 'My cup\n"x";;"x"\n"x";"x";"x"\n;;\n'
masks 'tabs' 'x\t\tx\nx\tx\tx\n'
masks 'a matrix' '[[1 0 1]\n [1 1 1]]\n'
masks 'dots alone' '. .\n...\n'
masks 'pixels' 'P1 3 2 101 111'
masks 'background' '.#.\n...\n' --invert
masks 'twice the size' '##..##\n##..##\n######\n######\n' 3x2
fails 'an empty mask' 'maze-gen --mask /dev/null' 2 '/dev/null: the mask has no room'
fails 'lone cells' "printf '#.#\n.#.\n' | maze-gen --mask -" 2 'no two cells of its shape are side by side'
fails 'a white picture' "echo 'P1 2 1 00' | maze-gen --mask -" 2 'no cell is inside'
fails 'a binary mask' "printf '#\n\001\n' | maze-gen --mask -" 2 '-:2: the mask is neither'
for generator in division sidewinder binary-tree eller; do
    fails "$generator takes no mask" "maze-gen --mask cup -a $generator" 2 'cannot take a mask'
done
fails '--invert alone' 'maze-gen 3 --invert' 2 'needs a --mask'

maze-gen 9x9 --seed 1 -a kruskal >maze
maze-solve --trace maze >traced
maze-gen 9x9 --seed 1 -a kruskal -f posts | maze-solve --trace | maze-show -f block >cells
for format in box posts; do
    same "a trace through $format" "maze-show -f $format cells | maze-show -f block" 'cat cells'
done
succeeds 'which has one' 'grep -q "\." cells'
for format in block json ppm png; do
    same "a trace through $format" "maze-show -f $format --scale 1 traced | maze-show -f block" 'cat traced'
done
succeeds 'a trace in an SVG' "maze-show -f svg traced | grep -q \"fill='#c8dcf0'\""
prints 'JSON' 'maze-gen 2x1 | maze-show -f json' '{"grid":[[1,1,1,1,1],[1,0,0,0,1],[1,1,1,1,1]],"start":[1,1],"goal":[1,3]}'
prints 'heat in digits' 'maze-gen 6x1 | maze-show -f block --heat | sed -n 2p' '#S123456789G#'
prints 'heat in an SVG' "maze-gen 6x1 | maze-show -f svg --heat | grep -o \"fill='#......'/>\" | sort -u | grep -c ." 8
prints 'the size of a PNG' 'maze-show -f png maze | od -An -j 16 -N 8 -tu1 | xargs' '0 0 0 152 0 0 0 152'
fails 'one maze to a PNG' 'maze-show -f png maze maze' 2 'only the first maze'
fails 'a sheet of text' 'maze-show -f box --columns 2 maze' 2 'needs -f svg'

{ echo 'One <b> & "two"' && maze-gen 3 --gates -n 5; } >five
maze-show --columns 2 --paper letter --title '</text><script>' --footer 'a&b' five >sheet.svg
prints 'a sheet holds every maze' "grep -c 'scale(' sheet.svg" 5
prints 'and an arrow for each gate' "grep -c 'rotate(' sheet.svg" 10
prints 'its size' "grep -o \"viewBox='[^']*'\" sheet.svg" "viewBox='0 0 816 1056'"
prints 'titles stay text' "sed -n 's/^<text[^>]*>\(.*\)<.text>/\1/p' sheet.svg" '&#60;/text&#62;&#60;script&#62;
One &#60;b&#62; &#38; &#34;two&#34;
a&#38;b'
succeeds 'a lone block on a sheet has a length' "printf '####\n#S #\n# G#\n####\n' | maze-show --columns 1 | grep -q 'h0\.01'"

succeeds 'a book' "sh '$ROOT/share/tesuji/examples/maze-book.sh' -n 1 -s 1 -t 'A & <B>' book"
prints 'its puzzles, and then their solutions' "cat book/page-*.svg | sed -n 's/.*>Maze \([0-9]*\)<.*/\1/p' | xargs" \
    "$(seq 12 | xargs) $(seq 12 | xargs)"
prints 'only the solutions have routes' 'grep -c polyline book/page-*.svg | cut -d : -f 2 | xargs || [ $? = 1 ]' '0 0 0 0 6 4 2'

route_lengths() {
    awk -F "[',]" '/<polyline/ { length_so_far = 0; x = $(NF - 1); y = $NF; inside = 1; next }
        inside && NF == 2 && $1 != "" { length_so_far += sqrt(($1 - x) ^ 2 + ($2 - y) ^ 2); x = $1; y = $2; next }
        inside { print length_so_far; inside = 0 }' book/page-*.svg
}
same 'the routes grow longer' route_lengths 'route_lengths | sort -n'
fails 'a book is not written over' "sh '$ROOT/share/tesuji/examples/maze-book.sh' book" 2 'exists'
if have_program rsvg-convert; then
    prints 'the book is a PDF' 'head -c 4 book/book.pdf' %PDF
fi
