#!/bin/sh
# Runs the recipes of wordfreq(1), which need a repository and logs.
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"

have_program git || exit 0

sed -e '1,/^\.Ss Recipes/d' -e 's/\\(aq/'"'"'/g; s/\\(ha/^/g; s/\\(ti/~/g; s/\\-/-/g; s/\\e/\\/g' "$ROOT/man/wordfreq.1" |
    awk '/^\.Ed/ { file = "" } file { print >file } /^\.Bd/ { file = "recipe" ++count }'

export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1
unset GIT_DIR GIT_WORK_TREE GIT_INDEX_FILE
commit() {
    git add ./*.c ./*.py && git -c user.name=test -c user.email=test@example.org commit -qm test
}
git init -q project && cd project || exit
echo "int total, unused; /* The cache's size; see https://example.org/cache. */" >a.c
echo "total = legacy(legacy)  # the Cache, and the cache" >b.py
commit
echo "total = fresh(fresh)  # the Cache, and the cache" >b.py
commit
echo 'access.log*' >.git/info/exclude
printf '192.0.2.1 - - "GET /"\n192.0.2.7 - - "GET /"\n' >access.log
echo '192.0.2.7 - - "GET /a"' | tee access.log.1 | gzip >access.log.2.gz

prints 'each recipe is tried' 'echo ../recipe*' '../recipe1 ../recipe2 ../recipe3 ../recipe4'
prints 'names used only once' 'sh ../recipe1' 'unused: a.c:1'
prints 'the words of comments' "sh ../recipe2 | awk 'NR <= 2 { print \$2, \$3 }'" "cache 2
cache's 1"
prints 'what changed between two commits' "sh ../recipe3 | sed -n '1p; \$p'" 'fresh: 0 2 2.77
legacy: 2 0 -2.77'
prints 'the top addresses' 'sh ../recipe4 | xargs' '192.0.2.7: 3 192.0.2.1: 1'
