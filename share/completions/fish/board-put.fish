set -l program board-put
complete -c $program -l game -s g -x -a 'ttt othello gomoku gomoku:standard gomoku:renju' -d 'the game of input that does not name one'
complete -c $program -l turn -x -a 'x o' -d 'who is to move, where nothing else says'
complete -c $program -l format -s f -x -a 'line grid' -d 'how to write records'
complete -c $program -l help -d 'print this help'
complete -c $program -l version -d 'print the version'
complete -c $program -l completion -x -a 'bash zsh fish' -d 'print completions'
