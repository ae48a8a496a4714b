# shellcheck shell=bash
# Sourced by each command-line test, which then runs in an empty directory of its own.
# The programs are on PATH; $ROOT is the checkout; $SANITIZED is empty in a plain build.
#
# A COMMAND is one string for eval, so it can be a pipeline or a function of the test.
# A pipeline fails if any stage does, which needs bash; a stage cut off by a later one has not failed.
set -u
export LC_ALL=C
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit

run() {
    (set -o pipefail && eval "$1") >"$scratch/.out" 2>"$scratch/.err" </dev/null
    status=$?
    [ "$status" != 141 ] || status=0
}

# verdict NAME COMMAND WANTED: passes if the command before it succeeded.
verdict() {
    case $? in 0)
        printf 'ok %s\n' "$1"
        return
        ;;
    esac
    printf 'FAIL %s\n  command: %s\n  wanted: %s\n  status: %s\n' "$1" "$2" "$3" "$status"
    head -n 20 "$scratch/.out" | cut -c 1-300 | sed 's/^/  stdout: /'
    head -n 20 "$scratch/.err" | cut -c 1-300 | sed 's/^/  stderr: /'
}

# prints NAME COMMAND OUTPUT: exit 0, that output (final newlines aside), and no message.
prints() {
    run "$2"
    [ "$status" = 0 ] && [ "$(cat "$scratch/.out")" = "$3" ] && [ ! -s "$scratch/.err" ]
    verdict "$@"
}

# fails NAME COMMAND STATUS TEXT: that exit status, with TEXT within standard error.
fails() {
    run "$2"
    [ "$status" = "$3" ] && { [ -z "$4" ] || grep -aqF -- "$4" "$scratch/.err"; }
    verdict "$1" "$2" "status $3 and '$4'"
}

# succeeds NAME COMMAND: exit 0.
succeeds() {
    fails "$1" "$2" 0 ''
}

# same NAME COMMAND OTHER: both exit 0, with equal output that is not empty.
same() {
    run "$3"
    cp "$scratch/.out" "$scratch/.other"
    [ "$status" = 0 ] && run "$2" && [ "$status" = 0 ] && [ -s "$scratch/.out" ] &&
        cmp -s "$scratch/.out" "$scratch/.other"
    verdict "$1" "$2" "the output of $3"
}

# differ NAME COMMAND OTHER: both exit 0, with unequal outputs of which neither is empty.
differ() {
    run "$3"
    cp "$scratch/.out" "$scratch/.other"
    [ "$status" = 0 ] && run "$2" && [ "$status" = 0 ] && [ -s "$scratch/.out" ] &&
        [ -s "$scratch/.other" ] && ! cmp -s "$scratch/.out" "$scratch/.other"
    verdict "$1" "$2" "other output than that of $3"
}

skip() {
    printf 'skip %s\n' "$*"
}

# if have_data NAME; then ...: whether $TESUJI_TEST_DATA names other people's files.
have_data() {
    [ -d "${TESUJI_TEST_DATA:-}" ] && return
    skip "$1: TESUJI_TEST_DATA is not set"
    return 1
}

# if have_program PROGRAM; then ...
have_program() {
    command -v "$1" >/dev/null && return
    if [ -n "${CI:-}" ]; then echo "FAIL $1 is not installed"; else skip "tests that need $1"; fi
    return 1
}
