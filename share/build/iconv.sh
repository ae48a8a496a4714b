#!/bin/sh
# Prints -liconv if $CC cannot link iconv without it.
program='#include <iconv.h>
int main(void) { return iconv_open("", "") == 0; }'
echo "$program" | sh -c "$CC -x c -o /dev/null -" 2>/dev/null || echo -liconv
