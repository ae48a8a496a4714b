#!/bin/sh
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"

# repeat COUNT TEXT
repeat() {
    awk -v count="$1" -v text="$2" 'BEGIN { while (count-- > 0) printf "%s", text }'
}

# part PARTS LANGUAGE OPTION...: the words of the input, on one line.
part() {
    parts=$1 language=$2
    shift 2
    wordfreq --part "$parts" --language "$language" "$@" | cut -d: -f1 | paste -sd , -
}

printf 'int a; /* b c */ char *d = "e f"; // g\n' >x.c
echo text >x.txt

prints 'comments' 'wordfreq --part comments x.c | xargs' 'b: 1 c: 1 g: 1'
prints 'code and strings' 'part code,strings c --stop c x.c' 'a,d,e,f'
prints 'a match stays in its part' "part strings c -e '.+' x.c" 'e f'
prints 'a comment across chunks' "{ echo '/*'; repeat 100000 'b b\n'; echo '*/ a'; } | part code c" 'a'
prints 'a document across chunks' "{ echo 'a <<E'; repeat 100000 'b \$c\n'; echo E; } | part code sh" 'E,a,c'
prints 'a byte order mark' "printf '\357\273\277#!/bin/ruby\r\n=begin\r\na\r\n=end\r\nb\r\n' >run && wordfreq --part code run" 'b: 1'
prints 'a raw string of any depth' "{ repeat 1000 '#'; printf '\"a\"#b\"'; repeat 1000 '#'; echo c; } | part code swift" 'c'

cat >escapes.c <<'END'
"red\ngreen\x41blue\u00e9cyan\033pink\\nose"
END
prints 'an escape is no part of a word' 'part strings c escapes.c' 'blue,cyan,green,nose,pink,red'
prints 'a run of words crosses an escape' 'printf "%s\n" "\"a\\nb\" \"c\"" | part strings c --ngram 2' 'a b'
prints 'but no edge of an insertion' "echo '\"a b \$c d e\"' | part code,strings sh --ngram 2" 'a b,d e'

prints 'keywords in any case' "echo 'SELECT a From b' | part code sql --stop keywords" 'a,b'
prints 'a language without keywords' "echo 'if a' | part comments markdown --stop keywords --stop markdown" 'a,if'
prints 'the list' 'wordfreq --list-languages | grep ^cmake' "$(printf 'cmake\t.cmake CMakeLists.txt')"

# The manual's table, in the form of --list-languages.
manual_table() {
    sed -n '/^\.Sh LANGUAGES/,/^\.El/p' "$ROOT/man/tesuji-languages.7" | awk '
        /^\.It/ { printf "%s%s", started++ ? "\n" : "", $3; gap = "\t" }
        sub(/^\\&/, "") { printf "%s%s", gap, $0; gap = " " }
        END { print "" }'
}
same 'the manual lists each language' manual_table 'wordfreq --list-languages'

fails 'an unknown language' 'wordfreq --part code x.txt' 2 'x.txt: --part needs to know the language'
fails 'unknown languages in a tree' 'mkdir tree && cp x.c x.txt tree && wordfreq -r --part code tree' 0 'skipped 1 file of no known language'
fails 'an endless comment' "printf 'a\n/* b\n' | part code c" 0 '-:2: warning: a comment or a string'
fails 'deep nesting' "repeat 300 '( ' | part code sh" 2 '-:1: more than 256 levels'
fails 'many here-documents' "{ echo; repeat 17 ' <<E'; } | part code sh" 2 '-:2: more than 16 here-documents'
fails 'a long end word' "{ printf '<<'; repeat 256 E; } | part code sh" 2 'more than 255 bytes in the word'
fails 'a long delimiter' "{ repeat 9000 '#'; echo '\"'; } | part code swift" 2 'more than 8192 bytes in open delimiters'
