#!/bin/sh
# spread.sh gives what a single run gives, or nothing. `make test-cluster` runs this through ssh, by
# way of $LOGINS.
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"

have_program parallel || exit 0
export PARALLEL_HOME="$scratch"

spread() {
    sh "$ROOT/share/tesuji/examples/spread.sh" ${LOGINS:+-S "$LOGINS"} "$@"
}

# The first job to come here is killed once it has written half of its result.
cat >dies-once <<END
mkdir '$scratch/killed' 2>/dev/null || exec cat
head -n 1
kill -KILL \$\$
END

story=$ROOT/share/tesuji/examples/story.txt
counted='wordfreq -i -f tsv'
merged='wordfreq --merge -f tsv'

interrupted() {
    spread -c 500 -m "$merged" words "$counted | sh '$scratch/dies-once' | cat" <"$story"
}

fails 'a missing piece stops the merge' 'interrupted >early' 2 '1 of'
succeeds 'and nothing is written' '[ ! -s early ]'
same 'the same command resumes' interrupted "$counted '$story'"
fails 'other input is refused' \
    "echo other | spread -c 500 words \"$counted | sh '$scratch/dies-once' | cat\"" 2 'another command or input'
fails 'a directory of other files is refused' 'echo word | spread -l 1 . cat' 2 'holds other files'
fails 'an error of another program is no answer' 'echo word | spread -l 1 broken "ls missing || exit 1"' 2 \
    'not done'

awk 'BEGIN { for (i = 0; i < 300; i++) printf "unbreakable "; print ""; print "short" }' >long
same 'a long line is not cut' "spread -c 1000 -m '$merged' long-line '$counted' <long" "$counted long"
printf 'one\n123\none\n' >gap
prints 'a piece with no words' "spread -l 1 -m '$merged' no-words '$counted' <gap" 'one	2'
fails 'UTF-16 is refused' 'printf "\377\376a\0" | spread -l 1 wide cat' 2 iconv

# The cluster's test takes more than 650, past which split(1) lengthens the suffixes that it chooses.
shards=${SHARDS:-7}
prints "$shards shards" "spread -n $shards queens 'queens --count -j 1 --shard \$SHARD 12'" 14200
prints 'large sums are exact' 'spread -n 3 sums "echo 9999999999999999999"' 29999999999999999997
fails 'a shard with no number' 'spread -n 2 silent true' 2 'one whole number'

board-new othello --random-plies 10 -n 12 --seed 1 >openings
same 'records keep their order' "spread -l 1 games 'board-pick -d 2 --plies all' <openings" \
    'board-pick -d 2 --plies all openings'
