#!/bin/sh
# Records as JSON.
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"
# shellcheck source=tests/cli/board/records/lib.sh
. "$ROOT/tests/cli/board/records/lib.sh"

record='ttt x../.o./... x last=b2 moves=a1,b2 choices=b1,c3 score=-2 best=c3 pv=c3,b1 depth=2 scores=c3:-2,b1:-5 games=7 x=A%20"B"%0A id=7'
object='{"game":"ttt","rows":["x..",".o.","..."],"turn":"x","last":"b2","moves":["a1","b2"],"choices":["b1","c3"],"score":-2,"best":"c3","pv":["c3","b1"],"depth":2,"scores":[{"move":"c3","score":-2},{"move":"b1","score":-5}],"games":7,"notes":{"x":"A \"B\"\u000a","id":"7"}}'
printf '%s\n' "$record" >record
printf '%s\n' "$object" >object
same 'notes keep their types' 'board-convert -f json record' 'cat object'
same 'and are read back' 'board-convert object' 'cat record'
prints 'any program writes it' 'board-new ttt -f json | board-put -f json b2' \
    '{"game":"ttt","rows":["...",".x.","..."],"turn":"o","last":"b2","moves":["b2"]}'

prints 'a control character in a key' "printf 'ttt .../.../... x a\\001=1\\n' | board-convert -f json | board-convert" \
    'ttt .../.../... x a%01=1'

reads 'over several lines' '{\n  "game": "ttt",\n  "turn": "o",\n  "rows": [\n    "x..", "...", "..."\n  ]\n}' 'ttt o'
reads 'in an array' '[\n {"game":"ttt","moves":["a1"]},\n {"game":"connect4","moves":["4"]}\n]' 'ttt o moves=a1
connect4 o moves=d1'
reads 'with options for what it lacks' '{"rows":["x..","...","..."],"id":3,"turn":null,"best":null}' 'ttt o id=3' -g ttt --turn o
refuses 'cut short' '{"game":"ttt","rows":["x..' '1: bad JSON'
refuses 'no game' '{"rows":["..."],"turn":"x"}' '1: the object has no "game"'
refuses 'rows of numbers' '{"game":"ttt","rows":[[0,0,0]],"turn":"x"}' '1: "rows" must be an array of strings'
refuses 'a false history' '{"game":"ttt","rows":["x..","...","..."],"turn":"o","moves":["b2"]}' '1: moves= does not lead'
refuses 'a key that no note can have' '{"game":"ttt","moves":[],"a b":1}' "1: 'a b' cannot name a note"
