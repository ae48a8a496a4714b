#!/bin/sh
# Which files are read: trees, globs, git and compressed files.
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"

mkdir -p tree/sub tree/.git tree/build
echo one >tree/a.c
echo two >tree/sub/b.h
echo built >tree/build/c.c
echo hidden | tee tree/.x >tree/.git/y
printf 'binary\0' >tree/z.o
ln -s a.c tree/link.c
ln -s .. tree/sub/loop
prints 'a tree' 'wordfreq -r tree | xargs' 'built: 1 one: 1 two: 1'
prints 'the current directory' 'cd tree && wordfreq -r | xargs' 'built: 1 one: 1 two: 1'
prints 'what is named is read' 'wordfreq -r tree/.x tree/z.o tree/link.c | xargs' 'binary: 1 hidden: 1 one: 1'
prints 'a list of files' "printf 'tree/a.c\0tree/sub/b.h' | wordfreq --files0-from - tree/a.c | xargs" 'one: 2 two: 1'
fails 'an empty list of files' 'wordfreq --files0-from /dev/null <tree/a.c' 1 ''
fails 'a list of lines' 'echo tree/a.c | wordfreq --files0-from -' 2 'ended by NUL'
fails 'a directory' 'wordfreq tree' 2 'tree: is a directory; -r'
fails 'a missing file is named' 'wordfreq tree/a.c gone tree/a.c >rest' 2 'gone: No such file'
prints 'and the rest are counted' 'cat rest' 'one: 2'
prints 'words do not join across files' 'printf a >1 && printf b | wordfreq 1 - - | xargs' 'a: 1 b: 1'
prints '--skip-binary warns once' 'wordfreq --skip-binary tree/z.o tree/a.c tree/z.o 2>&1' \
    'wordfreq: warning: skipped 2 binary files
one: 1'
prints '--skip-binary with --part' 'wordfreq --skip-binary --part code tree/z.o tree/.x tree/a.c 2>&1' \
    'wordfreq: warning: skipped 1 binary file, 1 file of no known language (see --list-languages)
one: 1'

# Twenty of these names are longer than PATH_MAX.
make_deep_tree() (
    name=$(printf 'n%.0s' $(seq 250))
    mkdir deep && echo top >deep/z && cd deep || exit
    for _ in $(seq 20); do
        mkdir level && mv -- * level 2>/dev/null
        mv level "$name"
    done
    echo top >z
)
make_deep_tree
prints 'a tree deeper than the longest path' 'wordfreq -r deep' 'top: 2'
prints 'and its names in a list' 'find deep -type f -print0 | wordfreq --files0-from -' 'top: 2'

# Globs
chosen() {
    (cd tree && wordfreq -r "$@" | cut -d: -f1 | xargs)
}
prints 'a name and a directory' "wordfreq -r --include '*.c' --exclude build tree/" 'one: 1'
prints 'a final slash' 'chosen --exclude build/ --exclude sub/' one
prints 'a slash within' "chosen --include 'sub/*'" two
prints 'a directory to include' 'chosen --include sub/' two
prints 'braces' "chosen --include '{a,b}.{c,{g,h}}'" 'one two'
prints '** may be no directory' "chosen --include '**/*.c'" 'built one'
prints '* crosses slashes' "wordfreq -r --include 'tree/*.h' tree" 'two: 1'
mkdir tree/sub/build
echo inner >tree/sub/build/d.c
for glob in /build ./build /build/; do
    prints "$glob is only at the top" "chosen --exclude $glob" 'inner one two'
done
prints 'the top is that of the tree' 'wordfreq -r --exclude /sub --exclude /build tree' 'one: 1'
prints 'a directory at any depth' "chosen --exclude '**/build/**'" 'one two'
prints 'braces with no comma are ordinary' "echo odd >'tree/{x}' && chosen --include '{x}'" odd
fails 'a glob that matches nothing' 'wordfreq -r --include .c tree' 1 "--include '.c' matched no file; write '*.c'"
fails 'alternatives without braces' "wordfreq -r --include '*.c,*.h' tree" 1 '{a,b}'
fails 'a glob without a tree' "echo a | wordfreq --include '*.c'" 0 'add -r or --git'
fails 'an --exclude that matches nothing' 'wordfreq -r --exclude vendor tree' 0 "--exclude 'vendor' matched no file"
prints 'excluding what is hidden anyway' 'chosen --exclude .git --exclude sub --exclude build' 'odd one'

# Git
export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1 GIT_CEILING_DIRECTORIES="$PWD"
unset GIT_DIR GIT_WORK_TREE GIT_INDEX_FILE
commit() {
    git add -A && git -c user.name=test -c user.email=test@example.org commit -qm test
}
make_project() (
    git init -q library && cd library && echo library >l.c && echo '*.tmp' >.gitignore && commit || exit
    cd .. && git init -q project && cd project && mkdir -p src/gen node_modules/x || exit
    printf '%s\n' node_modules '*.log' >.gitignore
    printf '%s\n' gen/ '!kept.log' >src/.gitignore
    for name in tracked deleted .hidden 'two words' "$(printf 'new\nline')" é '-' "\$(touch ran)"; do
        echo own >"./$name"
    done
    printf 'font\0' >font.ttf
    ln -s tracked link
    echo own >forced.log && git add -f forced.log
    git -c protocol.file.allow=always submodule -q add ../library src/library && commit && rm deleted
    echo own | tee untracked src/kept.log >src/library/new.c
    echo ignored | tee node_modules/x/a.js src/gen/a.c a.log >src/library/a.tmp
)
if have_program git; then
    succeeds 'a project for git' make_project
    prints '--git reads what git lists' 'cd project && wordfreq --git --by file -f tsv | cut -f3 | uniq' \
        "\$(touch ran)
-
.gitignore
.gitmodules
.hidden
forced.log
new\\nline
src/.gitignore
src/kept.log
src/library/.gitignore
src/library/l.c
src/library/new.c
tracked
two words
untracked
é"
    succeeds 'no name reaches a shell' '[ ! -e project/ran ]'
    prints 'a directory of a repository' 'lineindex --git --find own project/src' \
        'own: project/src/kept.log:1 project/src/library/new.c:1'
    prints 'globs with --git' "wordfreq --git --include '*.c' --exclude new.c project" 'library: 1'
    fails 'an excluded submodule' 'wordfreq --git --exclude library --find library --exclude .gitmodules project' 1 ''
    prints 'from a hook' "cd project && GIT_DIR=\$PWD/.git wordfreq --git --include l.c" 'library: 1'
    prints 'a submodule that is not checked out' \
        'git clone -q project clone && wordfreq --git --find own clone' 'own: 9'
    fails 'an ignored directory' 'wordfreq --git project/node_modules' 1 'git lists no file here; -r'
    fails 'a glob for ignored files' "wordfreq --git --include '*.js' project" 1 'use -r if git ignores'
    fails 'outside a repository' 'wordfreq --git tree' 2 'not a git repository'
    fails 'and the fix is named' 'wordfreq --git tree' 2 '-r reads a directory without git'
fi
fails 'without git' "PATH=/nowhere $(command -v wordfreq) --git" 2 'cannot run git: it is not installed, or not in PATH; -r'

# Compressed files
seq -f 'w%g' 50000 >plain
for pair in gzip:gz xz:xz zstd:zst bzip2:bz2; do
    program=${pair%:*} file=plain.${pair#*:}
    have_program "$program" || continue
    "$program" -c -1 <plain >"$file"
    same "-z reads $file" "wordfreq -z $file" 'wordfreq plain'
    same "and $program from a pipe" "cat $file | wordfreq -z" 'wordfreq plain'
    fails "$file without -z" "wordfreq $file >/dev/null" 0 "$file: warning: is compressed with $program; -z"
    head -c 3000 "$file" >"cut-$file"
    fails "$file cut short" "wordfreq -z --find one cut-$file tree/a.c >rest" 2 "cut-$file: cannot decompress"
    prints 'and the rest are counted' 'cat rest' 'one: 1'
done
mkdir logs
echo '/* note */ name' | gzip >"logs/\$(touch ran); a.c.gz"
echo name >logs/b.c
prints '-z in a tree, by the language within' 'wordfreq -rz --part code logs && [ ! -e ran ]' 'name: 2'
fails 'a tree without -z' 'wordfreq -r logs' 0 'skipped 1 compressed file (see -z)'
prints '-z leaves plain input alone' 'echo a | wordfreq -z - logs/b.c | xargs' 'a: 1 name: 1'
fails 'a name that lies' 'cp plain false.gz && wordfreq -z false.gz' 2 'false.gz: cannot decompress'
fails 'a missing decompressor' "PATH=/nowhere $(command -v wordfreq) -z plain.gz tree/a.c >rest" 2 \
    'plain.gz: cannot run gzip'
prints 'and the rest are counted' 'cat rest' 'one: 1'
