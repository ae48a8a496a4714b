#!/bin/sh
# Prints -liconv if $CC can link iconv only with it.
links() {
    echo '#include <iconv.h>
int main(void) { return iconv_open("", "") == 0; }' | sh -c "$CC -x c -o /dev/null - $1" 2>/dev/null
}

if ! links '' && links -liconv; then echo -liconv; fi
