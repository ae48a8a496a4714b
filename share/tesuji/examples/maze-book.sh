#!/bin/sh
# maze-book.sh [-p a4|letter] [-t TITLE] [-n PAGES] [-s SEED] DIRECTORY
# Makes a puzzle book in a new directory: a cover, PAGES pages (by default 2) for each of four
# levels, with the mazes in order of the length of their path, and the solutions at the back.
# Each page is an SVG. Where rsvg-convert is installed, book.pdf holds them all.
set -e
paper=a4 title='The Book of Mazes' pages=2 seed=$(date +%s)

usage() {
    echo 'usage: maze-book.sh [-p a4|letter] [-t TITLE] [-n PAGES] [-s SEED] DIRECTORY' >&2
    exit 2
}

while getopts p:t:n:s: option; do
    case $option in
    p) paper=$OPTARG ;;
    t) title=$OPTARG ;;
    n) pages=$OPTARG ;;
    s) seed=$OPTARG ;;
    *) usage ;;
    esac
done
shift $((OPTIND - 1))
case $#,$paper in
1,a4) width=793.7 height=1122.5 ;;
1,letter) width=816 height=1056 ;;
*) usage ;;
esac
case $pages in '' | 0* | *[!0-9]* | ???*) echo 'maze-book.sh: PAGES is from 1 to 99' >&2 && exit 2 ;; esac
maze-gen 1 --seed "$seed" >/dev/null
mkdir -- "$1" || exit 2
book=$(cd -- "$1" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

page=0 puzzle=0

# sheet HEADING COLUMNS FILE...
sheet() {
    heading=$1 columns=$2
    shift 2
    page=$((page + 1))
    maze-show --paper "$paper" --columns "$columns" --title "$heading" --footer "$page" "$@" \
        >"$book/$(printf 'page-%03d.svg' $page)"
}

# level NAME ALGORITHM SIZE COLUMNS PER-PAGE: of four times the mazes it needs, keeps the longest.
level() {
    count=$((pages * $5)) first=$((puzzle + 1))
    maze-gen "$3" -a "$2" --gates -n $((4 * count)) --seed "$seed" >candidates
    maze-solve -p length candidates >lengths
    for index in $(awk '{ print $1, NR }' lengths | sort -n | tail -n $count | cut -d ' ' -f 2); do
        puzzle=$((puzzle + 1))
        { echo "Maze $puzzle" && awk -v RS= -v n="$index" 'NR == n' candidates; } >puzzle.$puzzle
        maze-solve puzzle.$puzzle >solution.$puzzle
    done
    sheets "$1" "$4" "$5" puzzle $first $puzzle
}

# sheets HEADING COLUMNS PER-PAGE KIND FIRST LAST: lays out the files KIND.FIRST to KIND.LAST.
sheets() {
    name=$1 across=$2 per_page=$3 kind=$4 next=$5 last=$6
    while [ "$next" -le "$last" ]; do
        set --
        while [ $# -lt "$per_page" ] && [ "$next" -le "$last" ]; do
            set -- "$@" "$kind.$next"
            next=$((next + 1))
        done
        sheet "$name" "$across" "$@"
    done
}

disc() {
    awk 'BEGIN {
        for (y = -12; y <= 12; y++) {
            for (x = -12; x <= 12; x++) printf "%s", (x * x + y * y < 156 ? "#" : ".")
            print ""
        }
    }'
}

cover() {
    disc | maze-gen --mask - --gates --seed "$seed" >cover
    maze-show --columns 1 cover >picture.svg
    maze-show --paper "$paper" --title "$title" cover >titled.svg
    cat <<END
<svg xmlns='http://www.w3.org/2000/svg' width='$width' height='$height' viewBox='0 0 $width $height'
 font-family='sans-serif' text-anchor='middle'>
<rect width='100%' height='100%' fill='#fff'/>
<rect x='36' y='36' width='$(minus 72 $width)' height='250' rx='14' fill='#1c4e80'/>
<text x='50%' y='165' font-size='$(title_size)' font-weight='bold' fill='#fff'>$(title_text)</text>
<text x='50%' y='228' font-size='24' fill='#ffd866'>$puzzle puzzles from easy to expert, with solutions</text>
$(sed "1s/width='[^']*' height='[^']*'/x='8%' y='300' width='84%' height='$(minus 440 $height)'/" picture.svg)
<text x='50%' y='$(minus 100 $height)' font-size='18' fill='#495057'>Go in at the top arrow, and find your way out at the bottom.</text>
<text x='50%' y='$(minus 50 $height)' font-size='16' fill='#495057'>This book belongs to ______________________________</text>
</svg>
END
}

minus() {
    awk -v a="$1" -v b="$2" 'BEGIN { print b - a }'
}

# As maze-show escaped it for SVG.
title_text() {
    tr '\n' ' ' <titled.svg | sed 's|.*<title>||; s| *</title>.*||'
}

title_size() {
    printf '%s' "$title" | wc -m | awk '{ print ($1 < 18 ? 56 : 1000 / $1) }'
}

level Easy hunt-and-kill 10x8 2 6
level Medium hunt-and-kill 14x19 2 4
level Hard backtracker 26x33 1 1
level Expert backtracker 40x51 1 1
sheets Solutions 2 6 solution 1 $((6 * pages))
sheets Solutions 2 4 solution $((6 * pages + 1)) $puzzle
cover >"$book/cover.svg"

if command -v rsvg-convert >/dev/null; then
    rsvg-convert -f pdf -o "$book/book.pdf" "$book/cover.svg" "$book"/page-*.svg
    echo "$puzzle mazes on $((page + 1)) pages, in book.pdf"
else
    echo "$puzzle mazes on $((page + 1)) SVG pages; with rsvg-convert there would be a PDF too"
fi
