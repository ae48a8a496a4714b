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
for kind in letters prose subword; do
    prints "soft hyphens in $kind" "count 'gar\302\255den garden \302\255a\302\255' -w $kind" 'a: 1 garden: 2'
done
prints 'other joiners stay in the word' "count 'a\342\200\214b \342\200\215c\342\201\240' -f json" \
    "$(printf '{"word":"a\342\200\214b","count":1} {"word":"c","count":1}')"
prints 'a word is found despite a soft hyphen' "count 'gar\302\255den' --find garden" 'garden: 1'
prints 'by count, ties by word' "count 'c b a b c d' --sort count" 'b: 2 c: 2 a: 1 d: 1'
prints 'top' "count 'c b a c' -n 2" 'c: 2 a: 1'
prints 'top, then by word' "count 'c b a c' --top 2 --sort word" 'a: 1 c: 2'
prints 'least count' "count 'a b B' -i --min-count 2" 'b: 2'
prints 'the demo' 'wordfreq -i --stop english --top 3 story.txt | xargs' 'stone: 8 baker: 4 corner: 4'
fails 'no word' "count '1 2'" 1 ''
fails 'no word passes' "count a --find b" 1 ''

sed -n '/^sign=/,/^\.Ed/p' "$ROOT/man/wordfreq.1" | sed -e '$d' -e 's/\\(aq/'"'"'/g; s/\\(ha/^/g; s/\\-/-/g; s/\\e/\\/g' >definitions
printf '%s\n' "parseHTTPHeader ÉCOLEs x_1 0x1F don't l’eau a--b-3 हिन्दी Javaの正規表現。らーラー ーア a٣" >mixed
printf 'a\342\200\214b A\342\200\215B\342\200\215Cd 正\342\201\240規 \342\200\214x\n' >>mixed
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
echo a >b
for format in tsv json; do
    wordfreq --by file -f $format b >list
    prints "groups in $format as a list" "count 'a b' --stop list" 'b: 1'
done
echo '{"count": 99999999999999999999, "word": "a"}' >list
prints 'JSON that another program rewrote' "count 'a b' --stop list" 'b: 1'
fails 'no such list' 'count a --stop german' 2 'german: neither a shipped list'
fails 'a file named like a shipped list' "echo x >c && count 'int x' --stop c | grep -qx 'int: 1' && rm c" 0 'not the shipped list'
fails 'standard input twice' 'count a --stop -' 2 'standard input'

echo 'def f(int): pass' >k.py
echo 'int def;' >k.c
prints "each file's own keywords" 'wordfreq -w ident --stop keywords k.py k.c | xargs' 'def: 1 f: 1 int: 1'
prints 'and with --top' 'wordfreq -w ident --stop keywords -n 1 k.c k.py k.c' 'def: 2'
prints 'only keywords' 'wordfreq --only keywords k.py k.c | xargs' 'def: 1 int: 1 pass: 1'
prints "a language's name is a list" 'wordfreq --stop python k.c' 'int: 1'
fails 'keywords of no language' 'wordfreq --stop keywords story.txt >/dev/null' 0 'use --language'
prints 'the list of languages' "wordfreq --list-languages | grep -c '^python.*\.pyi'" 1

# No silent nothing
fails 'english without -i' 'count The --stop english' 0 'add -i'
fails 'a word of another kind' 'count foo_bar --find foo_bar' 1 "'foo_bar' is no word of -w letters; use -w ident"
fails 'a word of prose' "count a --find \"don't\"" 1 'use -w prose'
fails 'a word that a simple pattern misses' "count a -e '[a-z]+' --find Ab" 1 'no word of the pattern'
fails 'a phrase' "count 'a b' --find 'a b'" 1 'use --ngram 2'
fails 'a word in place of a phrase' "count 'a b' --ngram 2 --find a" 1 'give the whole phrase'
prints 'no warning for a word that is merely absent' 'count a -i -w subword --find Bc --find a' 'a: 1'

# Phrases, groups and limits
prints 'runs cross lines, but no empty one' "count 'a b\r\nc\r\n \r\nd e' --ngram 2" 'a b: 1 b c: 1 d e: 1'
prints 'nor an edge of a part' "count 'a b /* c */ d \"e\" f g' --ngram 2 --part code --language c" 'a b: 1 f g: 1'
prints 'nor an address' "count 'a b http://x.org c' --ngram 2 --skip urls" 'a b: 1'
prints 'lists apply to the ends of a run' "count 'the bank of england' -i --ngram 3 --stop english" 'bank of england: 1'
prints 'a phrase to find' "count 'a B c a b' -i --ngram 2 --find 'A b'" 'a b: 2'
prints 'a group by number' "count 'GET /a\nPUT /b\nGET /a' -e 'GET (\S+)' --group 1" '/a: 2'
prints 'a group by name, set or not' "count 'a=1 b c=' -e '\w(=(?<value>\d*))?' --group value" '1: 1'
prints 'a group in a look-ahead' "count abcd -e '(?=(..))' --group 1" 'ab: 1 bc: 1 cd: 1'
fails 'no such group' "count a -e '(a)' --group 2" 2 'has 1 capture group'
fails 'no such name' "count a -e '(a)' --group b" 2 'no group (?<b>...)'
fails 'a group without a pattern' 'count a --group 1' 2 '--group needs a pattern'
prints 'addresses' "count 'see (https://x.org/a_(b)?c=d), WWW.x.org. or <jo.é@mail.x.org> @me a@b' --skip urls" \
    'a: 1 b: 1 me: 1 or: 1 see: 1'
prints 'an address in Markdown, and before Japanese' "count '[a](http://x.org/y)b http://x.org、字' --skip urls" 'a: 1 b: 1 字: 1'
prints 'length is in characters' "count 'éé abc ab' --min-length 3" 'abc: 1'
prints 'both bounds' "count 'a b b c c c' --min-count 2 --max-count 2" 'b: 2'
fails 'bounds that cross' 'count a --min-count 3 --max-count 2' 2 'no word could pass'
prints 'reversed' "count 'a b b c' --reverse" 'c: 1 b: 2 a: 1'
prints 'the rarest' "count 'a a a b b c' --reverse --top 2" 'c: 1 b: 2'
mkdir d
echo 'b b a' >d/x.c
prints 'by file, with --top in each' 'wordfreq --by file -n 1 k.c d/x.c' 'd/x.c: b: 2
k.c: def: 1'
prints 'by directory' 'wordfreq --by directory -f json --find b --find int d/x.c k.c k.py' \
    '{"word":"int","count":2,"directory":"."}
{"word":"b","count":2,"directory":"d"}'
prints 'by language' "echo int | wordfreq --by language -f tsv --find int - k.py k.c | tr '\t' ' '" 'int 1 c
int 1 python
int 1 unknown'
echo a >"$(printf 'n\033[2J')"
prints 'a group stays text' 'wordfreq --by file n*J' 'n\x1B[2J: a: 1'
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
    "{ repeat 3000 a | wordfreq -e '(a+)+(?:b|c)' 2>&1 || :; } | grep -c 'gave up'" 1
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
