set -l program linerepeat
complete -c $program -l number -s n -x -d 'print each line N times (default 10)'
complete -c $program -l interval -s i -x -d 'wait this long between them (default 3s)'
complete -c $program -l stop-at-eof -d 'at the end of input, interrupt the unfinished lines'
complete -c $program -l help -d 'print this help'
complete -c $program -l version -d 'print the version'
complete -c $program -l completion -x -a 'bash zsh fish' -d 'print completions'
