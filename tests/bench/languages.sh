#!/bin/sh
# Parts: code, others.
#
# WORDS_CODE: as for words.sh.
# LANGUAGES_CORPUS: a directory of source files for each language, named after it.
# shellcheck source=tests/bench/lib.sh
. "$ROOT/tests/bench/lib.sh"

# cost FILE LANGUAGE: the time of --part code over that of the plain count. They take turns, so that
# a change in the machine's speed strikes both alike.
cost() {
    for _ in $(seq "${RUNS:-7}"); do
        echo "$(seconds "wordfreq -j1 $1" 1) $(seconds "wordfreq -j1 --part code --language $2 $1" 1)"
    done | awk 'NR == 1 || $1 < plain { plain = $1 }
        NR == 1 || $2 < masked { masked = $2 }
        END { printf "%.2f\n", masked / plain }'
}

if part code && given WORDS_CODE 'a file of C code'; then
    ln -s "$WORDS_CODE" code
    for level in $(cpu_levels); do
        export TESUJI_CPU="$level"
        target "--part code over the plain count, $level" "$(cost code c)" '<=' 1.5
    done
    unset TESUJI_CPU
fi

if part others && given LANGUAGES_CORPUS 'a directory with a directory for each language'; then
    for language in java go python javascript rust sh json html; do
        awk 1 "$LANGUAGES_CORPUS/$language"/* >once
        yes once | head -n $((30000000 / $(wc -c <once) + 1)) | xargs cat >text
        figure "--part code over the plain count, $language" "$(cost text "$language")"
    done
fi
