#!/bin/sh
# names.sh BUILD COMPILER...
# Checks that public symbols start with their subject, and that all headers can be included together.
set -eu
build=$1
shift

# check SUBJECT PREFIXES
check() {
    find "src/$1" -name '*.c' ! -name '*_gen.c' | sed "s|\(.*\)\.c\$|$build/\1.o|" |
        xargs nm -A -g --defined-only | grep -vE " ($2)_[a-z0-9_]*\$" || return 0
    echo "the public symbols of src/$1 start with $2"
    exit 1
}

check words word
check maze maze
check queens queens
check board 'board|othello|gomoku|inarow|prover'

# Left out are the headers that hold the bodies of vector code, which are no interface.
find src -name '*.h' | grep -vE '_(body|avx2|avx512)\.h$' | sed 's|^src/\(.*\)|#include "\1"|' |
    "$@" -Werror -fsyntax-only -x c -
