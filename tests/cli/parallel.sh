#!/bin/sh
# The recipes of tesuji(7) for GNU parallel give what a single run gives, though a job is killed on the
# way. `make test-cluster` runs this through ssh, by way of $PARALLEL.
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"

have_program parallel || exit 0
export PARALLEL_HOME="$scratch"

# The first time that the second job runs, it is killed with part of its output written.
cat >mortal <<END
#!/bin/sh
if [ "\$PARALLEL_SEQ" = 2 ] && mkdir "$scratch/killed" 2>/dev/null; then
    "\$@" | head -n 3
    kill -KILL \$\$
fi
exec "\$@"
END
chmod +x mortal

# spread COMMAND: runs it on each part, then resumes, which must repeat just the job that was killed.
spread() {
    set -- --joblog log --resume --resume-failed "$scratch/mortal $1 >{}.out || exit" ::: part.??
    ! parallel "$@" 2>/dev/null && [ -d killed ] && parallel "$@" &&
        [ "$(cut -f 1 log | sort | uniq -d)" = 2 ]
}

# parts OPTION...: splits standard input, and forgets the run before.
parts() {
    rm -rf part.* killed log
    split "$@" - part.
}

cat "$ROOT"/man/board-p*.1 >text
parts -l 200 <text
same 'word counts merge' 'spread "wordfreq -f tsv {}" && wordfreq --merge part.*.out' 'wordfreq text'

seq -f '%g/3' 3 | parts -l 1
same 'shards of queens add up' \
    "spread 'queens --count --shard \$(cat {}) 12' && echo \$((\$(cat part.*.out | paste -sd+ -)))" \
    'queens --count 12'

board-new othello --random-plies 50 -n 15 --seed 1 | tee endings | parts -l 5
same 'positions are solved by lines' 'spread "board-solve {}" && cat part.*.out' 'board-solve endings'

board-new othello --random-plies 10 -n 15 --seed 1 | tee openings | parts -l 5
same 'games are played by lines' 'spread "board-pick -d 2 --plies all {}" && cat part.*.out' \
    'board-pick -d 2 --plies all openings'
