#!/bin/sh
# What reads counts: wordfreq --merge, worddiff and wordshow.
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"

# merge TEXT OPTION...: the sums of TEXT, a format for printf, on one line.
merge() {
    text=$1
    shift
    env printf "$text" | wordfreq --merge "$@" | paste -sd ' '
}

cp "$ROOT/share/tesuji/examples/story.txt" .

printf 'a\t4294967295\r\nB\t1\n\nt\\tb\t2\n' >one.tsv
prints 'counts above 2^32' 'wordfreq --merge -i -f tsv one.tsv one.tsv' "$(printf 'a\t8589934590\nb\t2\nt\\tb\t4')"
printf 'a:b {"c":1} [d] \033e "f" é g:\n' >odd
for format in text tsv json; do
    same "halves in $format merge to the whole" \
        "{ head -n 9 story.txt | wordfreq -f $format; sed 1,9d story.txt | wordfreq -f $format; } | wordfreq --merge" \
        'wordfreq story.txt'
    same "odd words in $format" "wordfreq -w space -f $format odd | wordfreq --merge -f tsv" 'wordfreq -w space -f tsv odd'
done
prints 'all forms in one file' "merge 'a\t1\na: 2\n{ \"count\": 4, \"word\": \"\\\\u0061\", \"new\": [] }'" 'a: 7'
fails 'text is split at its last colon' "merge 'a: b: 2' | grep -qx 'a: b: 2'" 0 "'a: b' counts as one word"
prints 'lists apply to the ends of a phrase' "merge 'of x y: 1\nx of y: 2' --ngram 3 --stop english" 'x of y: 2'
echo a a >x
echo a b >y
for format in tsv json; do
    wordfreq --by file -f $format x y >grouped
    same "groups are kept from $format" 'wordfreq --merge --by file grouped grouped' 'wordfreq --by file x y x y'
    prints "and else summed, from $format" 'wordfreq --merge grouped | xargs' 'a: 3 b: 1'
done
fails 'groups that are not there' 'wordfreq --merge --by language grouped' 2 'grouped:1: no language is given'
fails 'counts above 2^64' "merge 'a\t18446744073709551615\na\t1'" 2 '-:2: the count'
fails 'the same between spellings' "merge 'a\t18446744073709551615\nA\t1' -i" 2 'does not fit'
fails 'a line with no count' "merge 'a\t1\nb 2\nc\t3' >rest" 2 '-:2: not a word and its count'
prints 'and the rest are summed' 'cat rest' 'a: 1 c: 3'
fails 'an indented line' "merge '  a\t1'" 0 "-:1: warning: the spaces round '  a'"
fails 'a negative count' "merge 'a\t-1'" 2 "-:1: '-1' is not a count"
fails 'a bad escape' "merge 'a\134q\t1'" 2 '-:1: bad escape'
fails 'bad JSON' "merge '{\"word\":\"a\",}'" 2 '-:1: bad JSON'
fails 'JSON of another kind' 'lineindex -f json x | wordfreq --merge' 2 'a "word" and a whole "count"'
fails 'words that a spreadsheet has quoted' "merge '\"a\"\t1\n\"b\"\t2'" 0 '-: warning: every word is in quotes'
fails 'and counts too' "merge '\"a\"\t\"1\"'" 2 'save it without quoting'
prints 'many bad lines are summed up' '{ seq 99 | wordshow 2>&1 || :; } | tail -n +11' \
    'wordshow: -: 99 bad lines in all were skipped; if this is text, wordfreq must count it first'
prints 'some words in quotes' "merge '\"a\"\t1\nb\t2'" '"a": 1 b: 2'

# The figures are 2 * sum(O * ln(O / E)): for c, 2 * 30 * ln(30 / 20).
printf 'a\t10\nb\t10\n' >old
printf 'c: 30\n{"word":"a","count":10}\n' >new
prints 'worddiff' 'worddiff old new' 'c: 0 30 24.33
a: 10 10 -2.36
b: 10 0 -21.97'
prints 'one from each end, in tsv' "worddiff -n 1 -f tsv old - <new | tr '\t' ' '" 'c 0 30 24.33
b 10 0 -21.97'
prints 'JSON' 'worddiff -f json old new | sed -n 2p' '{"word":"a","a":10,"b":10,"keyness":-2.36}'
prints 'ends that meet' 'worddiff -n 2 old new | grep -c :' 3
prints 'equal shares, and ties by word' 'cat old old | worddiff old - | xargs' 'a: 10 20 0.00 b: 10 20 0.00'
prints 'no negative zero' "printf 'a: 1000\nb: 1001\n' | worddiff old - | grep -c ' 0.00$'" 2
fails 'an empty side' 'worddiff /dev/null new' 0 '/dev/null: warning: there are no counts'
fails 'nothing at all' 'worddiff /dev/null /dev/null' 1 ''
fails 'a missing side' 'worddiff old gone >rest' 2 'gone: No such file'
prints 'leaves nothing to compare' 'cat rest' ''
fails 'text in place of counts' 'worddiff story.txt old' 2 'story.txt:1: not a word and its count'
fails 'one operand' 'worddiff old' 2 'give two files'
fails 'standard input twice' 'worddiff - -' 2 'only one of the two'

prints 'wordshow' 'wordshow old new' '1  c  30  50.0%  ████████████████████████
2  a  20  33.3%  ████████████████
3  b  10  16.7%  ████████
60 words, 3 distinct'
prints 'the totals are of all words' 'wordshow -n 2 old new | tail -n 1' '60 words, 3 distinct; the top 2 make up 83.3%'
prints 'wide characters line up' "printf '漢字: 1\nabc: 1\n' | wordshow | head -n 2 | cut -d% -f1" '1  abc   1  50.0
2  漢字  1  50.0'
prints 'control characters on a terminal' "printf '\033[2J\t1' | wordshow | head -n 1 | cut -d' ' -f3" '\x1B[2J'
fails 'nothing to show' 'wordshow -f svg >rest' 1 ''
prints 'and no empty chart' 'cat rest' ''
printf '<b>&"\033\t2\n%s\t1\n' "$(printf 'x%.0s' $(seq 99))" | wordshow -f svg >chart.svg
prints 'words stay text in SVG' "grep -c '>&#60;b&#62;&#38;&#34;\\\\x1B<' chart.svg" 1
prints 'a long word is cut short' "grep -cE '>x{39}…<' chart.svg" 1
prints 'bars follow the counts' "sed -n \"/#3b76af/s/.* width=.\([0-9]*\).*/\1/p\" chart.svg | xargs" '400 200'
prints 'fifty bars unless told' "seq -f 'w%g: 1' 99 | wordshow -f svg | grep -c '#3b76af'" 50
if have_program rsvg-convert; then
    succeeds 'the chart renders' 'rsvg-convert chart.svg >chart.png'
fi
