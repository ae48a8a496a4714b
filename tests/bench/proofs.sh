#!/bin/sh
# Parts: boards, problems, memory.
# shellcheck source=tests/bench/lib.sh
. "$ROOT/tests/bench/lib.sh"

won_by_mover() {
    awk '$4 == "value=" $3 { won++ } END { print won + 0 }' "$1"
}

note() {
    sed -n "s/.* $1=\([^ ]*\).*/\1/p" solved
}

if part boards; then
    while read -r game size value bound; do
        took=$(seconds "board-new $game --size $size | board-solve >solved")
        [ "$(note value)" = "$value" ] || { echo "$game of $size should be $value" >&2 && exit 1; }
        target "$game of $size: $value, $(note nodes) nodes, s" "$took" '<=' "$bound"
    done <<END
ttt:4 4 draw 5
ttt:4 5 draw 5
ttt:4 6x5 x 5
ttt:5 6 draw 5
ttt:5 7 draw 60
END
fi

if part problems && given TESUJI_TEST_DATA 'a folder with gomoku/renju-wins-quintet.tsv and gomoku/renju-vcf-from-games.tsv'; then
    for name in wins-quintet vcf-from-games; do
        awk -f "$ROOT/tests/cli/board/gomoku-problems.awk" "$TESUJI_TEST_DATA/gomoku/renju-$name.tsv" >$name
    done
    while read -r problem; do
        echo "$problem" >problem
        case $problem in
        *id=vcf*) threats=fours bound=1 ;;
        *) threats=all bound=30 ;;
        esac
        took=$(seconds "board-solve --threats $threats -t $bound problem >solved || [ \$? = 1 ]")
        target "$(note id): $(note value), $(note plies) plies, $(note nodes) nodes, s" "$took" '<=' $bound
        cat solved >>"by-$threats"
    done <wins-quintet
    target 'wins by fours, of 5' "$(won_by_mover by-fours)" '>=' 5
    target 'wins by threats, of 10' "$(won_by_mover by-all)" '>=' 8
    target 'wins by fours from games, one thread, s' \
        "$(seconds 'board-solve --threats fours -j 1 vcf-from-games >solved')" '<=' 10
    target 'of those 97, won' "$(won_by_mover solved)" '>=' 94
fi

if part memory; then
    board-new gomoku >endless
    solve='board-solve --nodes 10000000 endless'
    target 'peak memory with a full table, MB' "$(peak_mb "$solve || [ \$? = 1 ]")" '<=' 256
    figure 'the same with --hash 4M' "$(peak_mb "$solve --hash 4M || [ \$? = 1 ]")" MB
fi
