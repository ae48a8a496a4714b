set -l program board-judge
complete -c $program -l quiet -s q -d 'print nothing, and exit 1 if any game goes on'
complete -c $program -l game -s g -x -a 'ttt othello gomoku gomoku:standard gomoku:renju' -d 'the game of input that does not name one'
complete -c $program -l turn -x -a 'x o' -d 'who is to move, where nothing else says'
complete -c $program -l help -d 'print this help'
complete -c $program -l version -d 'print the version'
complete -c $program -l completion -x -a 'bash zsh fish' -d 'print completions'
