#!/bin/sh
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"

# count TEXT OPTION...: the counts of TEXT, a format for printf, on one line.
count() {
    text=$1
    shift
    env printf "$text" | wordfreq "$@" >counted
    result=$?
    paste -sd ' ' counted
    return $result
}

# repeat COUNT BYTE
repeat() {
    head -c "$1" /dev/zero | tr '\0' "$2"
}

cp "$ROOT/share/tesuji/examples/story.txt" .

prints 'by code point' "count 'b a B é a z9 9z\n'" 'B: 1 a: 2 b: 1 z: 1 z9: 1 é: 1'
prints 'scripts' "count 'हिन्दी Javaの正規表現。ラーメン'" 'Java: 1 हिन्दी: 1 の: 1 ラーメン: 1 正規表現: 1'
prints 'composed and decomposed' "count 'café cafe\314\201'" 'café: 2'
prints 'full folding' "count 'Straße STRASSE ΟΔΟΣ οδος' -i" 'strasse: 2 οδοσ: 2'
prints 'ascii' "count 'café' -w ascii" 'caf: 1'
prints 'ident' "count '_a b_1 0x1F ⚠\357\270\217c' -w ident" '_a: 1 b_1: 1 c: 1'
prints 'subword' "count 'parseHTTPHeader snake_case' -w subword" 'HTTP: 1 Header: 1 case: 1 parse: 1 snake: 1'
prints 'prose' "count \"don't l’eau 'a-b' c--d\" -w prose" "a-b: 1 c: 1 d: 1 don't: 1 l’eau: 1"
prints 'space' "count 'a,b\302\240c\t(d)' -w space" '(d): 1 a,b: 1 c: 1'
prints 'by count, ties by word' "count 'c b a b c d' --sort count" 'b: 2 c: 2 a: 1 d: 1'
prints 'top' "count 'c b a c' -n 2" 'c: 2 a: 1'
prints 'top, then by word' "count 'c b a c' --top 2 --sort word" 'a: 1 c: 2'
prints 'least count' "count 'a b B' -i --min-count 2" 'b: 2'
prints 'the demo' 'wordfreq -i --stop english --top 3 story.txt | xargs' 'stone: 8 baker: 4 corner: 4'
fails 'no word' "count '1 2'" 1 ''
fails 'no word passes' "count a --find b" 1 ''

sed -n '/^sign=/,/^\.Ed/p' "$ROOT/man/wordfreq.1" | sed -e '$d' -e 's/\\(aq/'"'"'/g; s/\\(ha/^/g; s/\\-/-/g; s/\\e/\\/g' >definitions
printf '%s\n' "parseHTTPHeader ÉCOLEs x_1 0x1F don't l’eau a--b-3 हिन्दी Javaの正規表現。らーラー ーア a٣" >mixed
for kind in letters ascii ident subword prose space; do
    same "the manual's pattern for $kind" "wordfreq -w $kind mixed" ". ./definitions && wordfreq -e \"\$$kind\" mixed"
done

# Lists
printf 'a b\r\n# c is kept\n"d", e\n' >typed
prints 'a typed list' "count 'a b c d e' --stop typed" 'c: 1'
prints 'only and find add up, and stop wins' "count 'a b f g' --only typed --find f --find a --stop c" 'a: 1 b: 1 f: 1'
prints 'lists are folded too' "count 'strasse x' -i --find Straße" 'strasse: 1'
prints 'C keywords' "count 'int _Bool x' -w ident --stop c" 'x: 1'
for format in text tsv json; do
    printf 'a:"\\ b\033\n' | wordfreq -w space -f $format >list
    prints "$format output as a list" "count 'a:\"\\\\ b\033 c' -w space --stop list" 'c: 1'
done
fails 'no such list' 'count a --stop german' 2 'german: neither a shipped list'
fails 'a file named like a shipped list' "echo x >c && count 'int x' --stop c | grep -qx 'int: 1' && rm c" 0 'not the shipped list'
fails 'standard input twice' 'count a --stop -' 2 'standard input'

# Files
mkdir -p tree/sub tree/.git tree/build
echo one >tree/a.c
echo two >tree/sub/b.h
echo built >tree/build/c.c
echo hidden | tee tree/.x >tree/.git/y
printf 'binary\0' >tree/z.o
ln -s a.c tree/link.c
ln -s .. tree/sub/loop
prints 'a tree' 'wordfreq -r tree | xargs' 'built: 1 one: 1 two: 1'
prints 'the current folder' 'cd tree && wordfreq -r | xargs' 'built: 1 one: 1 two: 1'
prints 'globs' "wordfreq -r --include '*.c' --exclude build tree/" 'one: 1'
prints 'a folder with a final slash' 'wordfreq -r --exclude build/ --exclude sub/ tree' 'one: 1'
prints 'a glob with a slash' "wordfreq -r --include 'sub/*' tree" 'two: 1'
prints 'what is named is read' 'wordfreq -r tree/.x tree/z.o tree/link.c | xargs' 'binary: 1 hidden: 1 one: 1'
prints 'a list of files' "printf 'tree/a.c\0tree/sub/b.h' | wordfreq --files0-from - tree/a.c | xargs" 'one: 2 two: 1'
fails 'an empty list of files' 'wordfreq --files0-from /dev/null <story.txt' 1 ''
fails 'a list of lines' 'echo tree/a.c | wordfreq --files0-from -' 2 'ended by NUL'
fails 'a folder' 'wordfreq tree' 2 'tree: is a directory; -r'
fails 'a missing file is named' 'wordfreq tree/a.c gone tree/a.c >rest' 2 'gone: No such file'
prints 'and the rest are counted' 'cat rest' 'one: 2'
prints 'words do not join across files' 'printf a >1 && printf b | wordfreq 1 - - | xargs' 'a: 1 b: 1'
fails 'a failed write' 'wordfreq story.txt >&-' 2 'cannot write'

# Encodings
prints 'a byte order mark' "count '\357\273\277a a' -w space" 'a: 2'
prints 'UTF-16' "count '\377\376\351\0 \0\351\0'" 'é: 2'
prints 'Latin-1' "count 'caf\351' --encoding latin1" 'café: 1'
prints 'UTF-16 by name' "count '\377\376a\0 \0a\0' --encoding UTF-16LE -w space" 'a: 2'
yes '正規表現のテスト' | head -n 30000 >japanese
for encoding in SHIFT_JIS ISO-2022-JP UTF-32; do
    same "$encoding across chunks" "iconv -f UTF-8 -t $encoding japanese | wordfreq --encoding $encoding" 'wordfreq japanese'
done
prints 'stray bytes separate words, with one warning' "count 'a\nb\351c\n\377' 2>&1" \
    'wordfreq: -:2: warning: bytes that are not UTF-8 separate words; see --encoding
a: 1 b: 1 c: 1'
fails 'damaged text in a named encoding' "count 'a\0\0\334b\0c' --encoding UTF-16LE >rest" 2 '-:1: bytes that are not UTF-16LE'
prints 'and the text after it' 'cat rest' 'a: 1 b: 1'
fails 'UTF-16 with no mark' "count 'w\0o\0r\0d\0s\0'" 0 'looks like UTF-16'
fails 'an unknown encoding' 'count a --encoding klingon' 2 "unknown encoding 'klingon'"

# Parts
printf 'int a; /* b c */ char *d = "e f"; // g\n' >x.c
prints 'comments' 'wordfreq --part comments x.c | xargs' 'b: 1 c: 1 g: 1'
prints 'code and strings' 'wordfreq --part code,strings --stop c x.c | xargs' 'a: 1 d: 1 e: 1 f: 1'
prints 'a match stays in its part' "wordfreq --part strings -e '.+' x.c" 'e f: 1'
prints 'a language by name' "count 'a # b' --part comments --language python" 'b: 1'
prints 'a comment across chunks' "{ echo '/*'; cat japanese; echo '*/ a'; } | wordfreq --part code --language c" 'a: 1'
fails 'an unknown language' 'wordfreq --part code story.txt' 2 'story.txt: --part needs to know the language'
fails 'unknown languages in a tree' 'echo a >tree/README && wordfreq -r --part code tree' 0 'passed over 1 file'
fails 'an endless comment' "count 'a\n/* b\n' --part code --language c" 0 '-:2: warning: a comment or a string'
fails 'deep nesting' "repeat 300 '(' | wordfreq --part code --language sh" 2 '-:1: more than 256 levels'

# Merging
printf 'a\t4294967295\r\nB\t1\n\nt\\tb\t2\n' >one.tsv
prints 'counts above 2^32' 'wordfreq --merge -i -f tsv one.tsv one.tsv' "$(printf 'a\t8589934590\nb\t2\nt\\tb\t4')"
same 'halves merge to the whole' \
    '{ head -n 9 story.txt | wordfreq -f tsv; sed 1,9d story.txt | wordfreq -f tsv; } | wordfreq --merge' 'wordfreq story.txt'
fails 'counts above 2^64' "count 'a\t18446744073709551615\na\t1' --merge" 2 '-:2: the count'
fails 'the same between spellings' "count 'a\t18446744073709551615\nA\t1' --merge -i" 2 'does not fit'
fails 'a line that is not tsv' "count 'a\t1\nb: 2\nc\t3' --merge >rest" 2 '-:2: not a word, a tab and a count'
prints 'and the rest are summed' 'cat rest' 'a: 1 c: 3'
fails 'an indented line' "count '  a\t1' --merge" 0 "-:1: warning: the blanks round '  a'"
fails 'a negative count' "count 'a\t-1' --merge" 2 "-:1: '-1' is not a count"
fails 'a bad escape' "count 'a\134q\t1' --merge" 2 '-:1: bad escape'

# The traps of PCRE2
fails 'a bad pattern' "count a -e 'a('" 2 "bad pattern 'a(' at offset 2"
fails 'two patterns' 'count a -e a -e b' 2 'give one pattern'
yes 'é' | head -n 500000 | tr '\n' ' ' >long
prints 'a long line is validated once' "wordfreq -e '(é)' long" 'é: 500000'
prints 'and once without the JIT' "wordfreq -e '(*NO_JIT)é' long" 'é: 500000'
prints 'no word is cut short' "count 'cafés' -e '\S+'" 'cafés: 1'
prints '(*UTF) on stray bytes' "count 'a\360b\303' -e '(*UTF).+' 2>/dev/null" 'a: 1 b: 1'
prints 'the stack grows' "repeat 200000 a | wordfreq -e '(?:\w|-)+' | wc -c | tr -d ' '" 200004
fails 'out of memory for backtracking' "{ echo; repeat 200000 a; } | wordfreq -e '(*NO_JIT)(*LIMIT_HEAP=100)(?:\w|-)+'" 2 \
    '-:2: the pattern gave up'
printf 'ab\n%s! ab\nab\n' "$(repeat 60 a)" >steps
fails 'out of steps' "wordfreq -e '(a+)+(?:b|c)' steps >rest" 2 'steps:2: the pattern gave up'
prints 'and the other lines count' 'cat rest' 'ab: 2'
prints 'a line that is slow at each start is given up once' \
    "repeat 3000 a | wordfreq -e '(a+)+(?:b|c)' 2>&1 | grep -c 'gave up'" 1
prints 'empty matches are no words' "count 'b aa' -e 'a*|b'" 'aa: 1 b: 1'
prints '\K' "count 'x=1 y=22' -e '\w=\K\d+'" '1: 1 22: 1'
prints 'a class stops at the end of a line' "count 'a\r\nb\rc\n' -e '[^ ]+'" 'a: 1 b: 1 c: 1'
fails 'look-behind does too' "count 'a\nb' -e '(?<=\s)b'" 1 ''
prints 'the end of a CR LF line' "count 'a b\r\nc d\r\n' -e '\w+\$'" 'b: 1 d: 1'
prints 'patterns see composed text' "count 'cafe\314\201s' -e '\w+'" 'cafés: 1'
prints 'marks that stay apart, as the manual advises' "count 'हिन्दी' -e '[\w\p{M}]+'" 'हिन्दी: 1'
prints 'ideographic punctuation is not Han' "count '漢、字'" '字: 1 漢: 1'
prints 'matches are folded in full' "count 'Straße STRASSE' -i -e 'stra(ß|ss)e'" 'strasse: 2'

# Odd input
prints 'NUL bytes' "count 'a\0b\0a'" 'a: 2 b: 1'
prints 'NUL in a word' "count 'a\0 a a\0\0' -w space" 'a: 1 a\x00: 1 a\x00\x00: 1'
prints 'tsv escapes' "count 'a\tb\134\001' -e '.+' -f tsv" "$(printf '%s\t1' 'a\tb\\\x01')"
prints 'JSON escapes' "count '\"\033' -w space -f json" '{"word":"\"\u001b","count":1}'
prints 'a word of 10 MB' "{ repeat 10000000 a; echo ' b'; } | wordfreq | wc -c | tr -d ' '" 10000009
prints 'a file that shrinks' "yes word | head -c 30000000 >shrinks; wordfreq shrinks >/dev/null & : >shrinks; wait \$!; echo \$((\$? < 2))" 1

if [ -d /usr/include ]; then
    find /usr/include -type f -name '*.h' | sort | head -n "${WORDS_TEST_HEADERS:-300}" | tr '\n' '\0' |
        xargs -0 grep -L "$(printf '[^\t\f -~]')" | tr '\n' '\0' >headers
    same 'the counts of grep, sort and uniq on /usr/include' 'wordfreq --files0-from headers' \
        "xargs -0 grep -ohE '[A-Za-z][A-Za-z0-9]*' <headers | sort | uniq -c | awk '{ print \$2 \": \" \$1 }'"
    same 'the lines of grep -n on /usr/include' 'lineindex -f tsv --files0-from headers' \
        "xargs -0 grep -onHE '[A-Za-z][A-Za-z0-9]*' <headers | awk -F: -v 'OFS=\t' '{ print \$3, \$1, \$2 }' | sort -s -k1,1 | uniq"
else
    skip 'no /usr/include'
fi
