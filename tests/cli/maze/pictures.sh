#!/bin/sh
# Pictures through the programs. Their many looks are tried in tests/unit/maze/picture_test.c.
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"

# pixmap SCALE [MARGIN]: a plain PPM of the text on standard input, with a colour for each symbol.
pixmap() {
    awk -v scale="$1" -v margin="${2:-0}" '
        BEGIN {
            color["#"] = "0 0 0"; color["S"] = "0 200 0"; color["G"] = "230 0 0"
            color["b"] = "0 0 255"; color["g"] = "140 140 140"
        }
        { rows[NR] = $0; if (length > width) width = length }
        END {
            print "P3", (width + 2 * margin) * scale, (NR + 2 * margin) * scale, 255
            for (y = 0; y < (NR + 2 * margin) * scale; y++)
                for (x = 0; x < (width + 2 * margin) * scale; x++) {
                    col = int(x / scale) + 1 - margin
                    symbol = col > 0 ? substr(rows[int(y / scale) + 1 - margin], col, 1) : " "
                    print symbol in color ? color[symbol] : "255 255 255"
                }
        }'
}

# cells FILE...: the length of the path in cells.
cells() {
    maze-solve --unit cells -p length "$@"
}

maze-gen 9x7 --seed 1 -f posts >marked.txt
maze-gen 9x7 --seed 1 -f posts --gates >gated.txt
maze-gen 9x7 --seed 1 --gates >gated.blocks
maze-show -f png marked.txt >marked.png
maze-show -f png gated.txt >gated.png
maze-solve gated.png >solved.png

same 'marks are the ends' 'cells marked.png' 'maze-solve -p length marked.txt'
same 'openings are the ends' 'cells gated.png' 'maze-solve -p length gated.txt'
prints 'a PNG comes back as a PNG' 'head -c 4 solved.png | tail -c 3' PNG
same 'a solved picture stays' 'maze-solve solved.png' 'maze-solve solved.png | maze-solve'
same 'a picture becomes text' 'maze-show --unit cells -f posts gated.png' 'cat gated.txt'
same 'with its route' 'maze-show --unit cells solved.png' 'maze-solve gated.txt | maze-show'
same 'and its trace' 'maze-solve --unit cells --trace marked.png | maze-show --unit cells -f block' \
    'maze-solve --trace marked.txt | maze-show -f block'
prints 'a route is checked' 'maze-check --unit cells gated.png solved.png | cut -d" " -f1' shortest
prints 'pictures in a stream' 'cat gated.png marked.png gated.png | cells | wc -l' 3
prints 'plain ones too' '{ pixmap 1 <gated.blocks; pixmap 2 <gated.blocks; } | cells | uniq | wc -l' 1
prints 'the example' "cells '$TESUJI_SHARE/examples/maze.png'" 98
same 'and its solution' "maze-show --unit cells '$ROOT/share/doc/maze-solved.png'" \
    "maze-solve '$TESUJI_SHARE/examples/maze.png' | maze-show --unit cells"

# The way round the outside is far shorter.
cat >horseshoe <<'END'
#########       #########
#                       #
# #######       ####### #
#       #       #       #
####### #       # #######
#       #       #       #
# #######       ####### #
# #     #       #     # #
# # ### #       # ### # #
#   # # #       # # #   #
##### # #       # # #####
#       #########       #
#                       #
#########################
END
for scale in 1 4; do
    pixmap $scale 2 <horseshoe >horseshoe.ppm
    prints "the path stays inside a concave maze, at scale $scale" \
        "maze-solve -p length horseshoe.ppm | awk '{ print (\$1 > 60 * $scale) }'" 1
done

pixmap 4 3 <gated.blocks >margin.ppm
prints 'ROW,COL counts from the corner of the maze' \
    'maze-solve --from 5,6 -p info margin.ppm | grep -o "start=[^ ]*"' start=5,6
prints '@X,Y from that of the picture' \
    'maze-solve --from @18,17 -p info margin.ppm | grep -o "start=[^ ]*"' start=5,6
same 'a pixel outside stands for the nearest opening' 'cells --from @0,0 margin.ppm' 'cells margin.ppm'
same 'with one end given, the other is the far opening' 'cells --from @99,83 margin.ppm' 'cells margin.ppm'
fails 'a pixel in a wall' 'maze-solve --from @13,13 margin.ppm' 2 '@13,13 is in a wall; took 000000'
fails 'a pixel off the picture' 'maze-solve --to @500,1 margin.ppm' 2 'off the picture, which is 100x84'

printf '### ###\n#     #\n# ### #\n# #   #\n# ### #\n#     #\n#######\n' | pixmap 3 1 >one.ppm
fails 'with one opening, the centre' 'maze-solve -p length one.ppm' 0 'took the centre'
fails 'which --strict refuses' 'maze-solve --strict one.ppm' 2 'one opening'
printf '# #####\n#   # #\n##### #\n#     #\n##### #\n' | pixmap 5 2 >shut.ppm
fails 'a maze with no way through' 'maze-solve -p length shut.ppm' 1 'no path'

printf '#######\n#S b G#\n# ### #\n#  g  #\n# ### #\n#     #\n#######\n' | pixmap 1 >colors.ppm
prints '--walls names colours' \
    "for more in 000000 0000ff; do maze-solve --walls '#000000' --walls \$more --from 1,1 --to 1,5 -p length colors.ppm; done | xargs" '4 8'
fails '--walls takes no characters' 'maze-solve --walls "#" colors.ppm' 2 RRGGBB
printf 'P2 7 3 255\n0 0 0 0 0 0 0\n0 254 205 205 205 254 0\n0 254 254 254 254 254 0\n' >robot.pgm
fails "a robot's unknown ground is wall" \
    'maze-solve --from 1,1 --to 1,5 -p length robot.pgm | grep -x 6' 0 'unknown ground'
prints 'unless only black is' 'maze-solve --walls 1 --from 1,1 --to 1,5 -p length robot.pgm' 4

fails 'no costs' 'maze-solve --cost numbers gated.png' 2 'a picture has no symbols'
fails 'WebP is refused by name' "printf 'RIFF....WEBPVP8 ' | maze-solve" 2 'WebP is not read'
fails 'a truncated PNG' 'head -c 100 gated.png | maze-solve' 2 'the PNG is truncated'
fails 'a corrupt PNG' '{ head -c 90 gated.png; printf x; tail -c +92 gated.png; } | maze-solve' 2 \
    'the PNG is damaged'

if [ -z "$SANITIZED" ]; then
    # promise NAME BYTES TEXT: a header with no pixels behind it.
    promise() {
        fails "$1" "ulimit -v 100000 && printf '$2' | maze-solve" 2 "$3"
    }
    png='\211PNG\r\n\032\n\0\0\0\rIHDR'
    png_end='\0\0\0\0IDAT\065\257\006\036\0\0\0\0IEND\256B\140\202'
    bmp='BM\0\0\0\0\0\0\0\0\066\0\0\0\050\0\0\0'
    bmp_end='\1\0\030\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0'
    jpeg_end='\1\1\021\0\377\332\0\010\1\1\0\0\077\0'
    promise 'a PNG past the limit' "${png}\\0\\1\\0\\0\\0\\1\\0\\0\\10\\2\\0\\0\\0\\343\\346\\247\\264$png_end" '2^28 pixels'
    promise 'a PNG that only promises' "${png}\\0\\0\\76\\200\\0\\0\\76\\200\\10\\2\\0\\0\\0\\316\\34\\110\\211$png_end" 'promises more pixels'
    promise 'a BMP past the limit' "$bmp\\0\\0\\1\\0\\0\\0\\1\\0$bmp_end" '2^28 pixels'
    promise 'a BMP that only promises' "$bmp\\0\\040\\0\\0\\0\\040\\0\\0$bmp_end" truncated
    promise 'a JPEG past the limit' "\\377\\330\\377\\300\\0\\013\\010\\360\\0\\360\\0$jpeg_end" '2^28 pixels'
    promise 'a JPEG that only promises' "\\377\\330\\377\\300\\0\\013\\010\\060\\0\\060\\0$jpeg_end" truncated
    promise 'a GIF past the limit' 'GIF89a\377\377\377\377\200\0\0\0\0\0\1\1\1,\0\0\0\0\377\377\377\377\0\2' '2^28 pixels'
    promise 'a GIF that only promises' 'GIF89a\0\060\0\060\200\0\0\0\0\0\1\1\1,\0\0\0\0\0\060\0\060\0\2' truncated
fi
