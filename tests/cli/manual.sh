#!/bin/sh
# Runs each "$ command" of the README, the guide to pickers and the man pages, in a copy of the shipped
# examples, and compares what it writes, messages included, with the lines below it.
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"

# Writes the examples of a page to N.command and N.wanted.
extract() {
    awk -v markdown="$([ "${1##*.}" = md ] && echo 1)" '
        function utf8(hex,    code, i) {
            for (i = 1; i <= length(hex); i++)
                code = 16 * code + index("0123456789ABCDEF", substr(hex, i, 1)) - 1
            if (code < 2048)
                return sprintf("%c%c", 192 + int(code / 64), 128 + code % 64)
            return sprintf("%c%c%c", 224 + int(code / 4096), 128 + int(code / 64) % 64, 128 + code % 64)
        }
        function unescape(text,    plain, escape) {
            while (match(text, /\\(\[u[0-9A-F]+\]|\(aq|[-&e])/)) {
                escape = substr(text, RSTART + 1, RLENGTH - 1)
                plain = plain substr(text, 1, RSTART - 1)
                plain = plain (escape in means ? means[escape] : utf8(substr(escape, 3, RLENGTH - 4)))
                text = substr(text, RSTART + RLENGTH)
            }
            return plain text
        }
        BEGIN { means["&"] = ""; means["-"] = "-"; means["e"] = "\\"; means["(aq"] = "\047" }
        markdown ? /^```/ : /^\.(Bd -literal|Ed)/ { inside = markdown ? !inside : /Bd/; part = ""; next }
        !inside { next }
        !markdown { $0 = unescape($0) }
        part != "command" && sub(/^\$ /, "") {
            part = "command"
            printf "" >(++count ".wanted")
        }
        part { print >(count "." part) }
        part == "command" && !/[\\|]$/ { part = "wanted" }
    ' "$1"
}

for page in "$ROOT/README.md" "$ROOT/share/doc/pickers.md" "$ROOT"/man/*; do
    rm -rf examples ./*.command
    cp -R "$ROOT/share/tesuji/examples" examples
    [ "${page##*/}" != README.md ] || { have_program git && git init -q examples; } || continue
    extract "$page"
    number=1
    while [ -f $number.command ]; do
        if { ! grep -q spread.sh $number.command || have_program parallel; } &&
            { ! grep -q python3 $number.command || have_program python3; }; then
            prints "${page##*/}: $(head -n 1 $number.command)" \
                "cd examples && { sh ../$number.command 2>&1 || true; }" "$(cat $number.wanted)"
        fi
        number=$((number + 1))
    done
    case $page in *.1 | *.md) succeeds "${page##*/} has examples" '[ -f 1.command ]' ;; esac
done
