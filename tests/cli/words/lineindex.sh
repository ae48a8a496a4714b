#!/bin/sh
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"

tab=$(printf '\t')
printf 'b a a\n\nA b\n' >x
printf 'é a' >y

prints 'each line once' 'lineindex x' 'A: 3
a: 1
b: 1 3'
prints 'spellings share their lines' "printf 'a A\nA\na\n' | lineindex -i" 'a: 1 2 3'
prints 'several files, in the order given' 'lineindex -i --find a y x' 'a: y:1 x:1,3'
prints '-H' 'lineindex -H --find b <x' 'b: -:1,3'
prints 'a list of one file' "printf 'x\0' | lineindex --files0-from - --find b" 'b: x:1,3'
prints 'a tree, by name' 'mkdir -p t/d && cp y t/z && cp y t/d/y && cp y t/a && lineindex -r --find a t' 'a: t/a:1 t/d/y:1 t/z:1'
prints 'tsv' 'lineindex -f tsv --find b x' "b${tab}x${tab}1
b${tab}x${tab}3"
prints 'JSON' 'lineindex -f json -i --find a x y' '{"word":"a","file":"x","lines":[1,3]}
{"word":"a","file":"y","lines":[1]}'
prints 'context' 'lineindex --context --find a --find é x y' 'x:1:3: b a a
x:1:5: b a a
y:1:4: é a
y:1:1: é a'
prints 'context in tsv' "printf 'a\tb\r\n' | lineindex --context -f tsv --find b" "b$tab-${tab}1${tab}3${tab}a\\tb"
prints 'context in JSON' 'lineindex --context -f json --find a y' '{"word":"a","file":"y","line":1,"column":4,"text":"é a"}'
prints 'spellings in context keep their order' "echo 'a A a' | lineindex -i --context | cut -d: -f3 | xargs" '1 3 5'
prints 'context shows the whole line' "echo 'a /* b */' | lineindex --context --part comments --language c" '-:1:6: a /* b */'
prints 'columns are those of the file' "printf 'e\314\201 x\n' | lineindex --context -e '(x)' | cut -d: -f3" 5
prints 'control characters in context' "printf 'a\033[m\n' | lineindex --context --find a" '-:1:1: a\x1B[m'
prints '--width is in characters' "echo 'ééé a ééé' | lineindex --context --width 2 --find a" '-:1:8: é a é'
prints '--width in JSON' 'lineindex --context --width 0 -f json --find a y' '{"word":"a","file":"y","line":1,"column":4,"text":"a"}'
fails '--width alone' 'lineindex --width 2 x' 2 '--width needs --context'
prints 'colour' "echo 'b A c' | lineindex -i --context --color always --find a" "$(printf '%s\033[1;31mA\033[m c' '-:1:3: b ')"
prints 'a phrase is on its first line' "printf 'x a\nb c\n' | lineindex --ngram 2 --context --find 'a b'" '-:1:3: x a'
prints 'the column of a group' "echo 'key=value' | lineindex -e '=(\w+)' --group 1 --context" '-:1:5: key=value'
prints 'limits count occurrences' 'lineindex --min-count 2 x | xargs' 'a: 1 b: 1 3'
prints "each file's own keywords" 'echo def int | tee k.c >k.py && lineindex -j1 --stop keywords k.c k.py' 'def: k.c:1
int: k.py:1'
prints 'line ends of all three kinds' "printf 'a\ra\r\na\n\ra' | lineindex" 'a: 1 2 3 5'
prints 'lines with a pattern' "printf 'ab\né\r\n\nb\n' | lineindex -e 'b|é' | xargs" 'b: 1 4 é: 2'
prints 'a line longer than a chunk' "{ yes a | head -n 400000 | tr '\n' ' '; echo; echo a; } | lineindex -j3" 'a: 1 2'
same 'a word on very many lines' "yes 'a b' | head -n 600000 | lineindex -j2 | tr ' ' '\n'" 'echo a:; seq 600000; echo b:; seq 600000'
prints 'line numbers of eight and nine digits' \
    "{ head -c 99999998 /dev/zero | tr '\0' '\n'; printf 'a\na\na\n'; } | lineindex" 'a: 99999999 100000000 100000001'
fails 'no word' 'lineindex' 1 ''
fails 'a missing file' 'lineindex --find b gone x >rest' 2 'gone: No such file'
prints 'and the rest are listed' 'cat rest' 'b: x:1,3'

odd=$(printf 'n\n"\t\\\377')
if { echo a >"$odd"; } 2>/dev/null; then
    prints 'an odd name in tsv' 'lineindex -f tsv n*' "a${tab}n\\n\"\\t\\\\\\xFF${tab}1"
    prints 'an odd name in JSON' 'lineindex -f json n*' '{"word":"a","file":"n\u000a\"\u0009\\�","lines":[1]}'
else
    skip 'this file system refuses names that are not UTF-8'
fi
