#!/bin/sh
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"

prints 'the timers finish' 'echo hi | linerepeat -n 3 -i 10ms' '1: hi
2: hi
3: hi'
prints 'ten times by default' 'echo hi | linerepeat -i 0 | tail -n 1' '10: hi'
prints 'stop at the end of input' "printf 'a\r\nb' | linerepeat -i 1h --stop-at-eof" '1: a
1: b
a interrupted
b interrupted'
prints 'a finished line is not interrupted' 'echo a | linerepeat -n 1 --stop-at-eof' '1: a'
prints 'no input' 'linerepeat' ''

# The rest of the second line is sent only once the first has been repeated.
converse() {
    mkfifo to from
    linerepeat -n 2 -i 10ms <to >from &
    exec 3>to 4<from
    printf 'a\nb' >&3
    read -r first <&4 && read -r second <&4 && echo c >&3 && exec 3>&-
    echo "$first $second $(xargs <&4)"
}
prints 'timers run while half a line waits' converse '1: a 2: a 1: bc 2: bc'

same '100,000 pending lines' 'seq 100000 | linerepeat -i 1h --stop-at-eof' \
    "seq 100000 | sed 's/^/1: /'; seq 100000 | sed 's/\$/ interrupted/'"
same 'lines stay whole' 'seq 20000 | linerepeat -n 2 -i 1ms | sort' "seq 20000 | sed 's/^/1: /p; s/^1/2/' | sort"
fails 'a failed write ends the wait' 'echo a | linerepeat -i 1h >&-' 2 'cannot write'
fails 'a bad time' 'linerepeat -i soon' 2 '--interval'
fails 'a missing file' 'linerepeat gone' 2 'gone: No such file'
