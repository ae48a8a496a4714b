# shellcheck shell=sh
# What the training scripts share. Each sources this, with its own arguments DIRECTORY [PERCENT].
#
# A round plays games with the last weights and fits new ones. Its games come in pieces, and a
# piece or a fit gets its name only once it is whole, so a run that was stopped loses little. A run
# goes on after the latest round whose weights are in the directory.
set -eu
directory=${1:?usage: ${0##*/} DIRECTORY [PERCENT] >weights}
percent=${2:-100}
case $percent in *[!0-9]*)
    echo "${0##*/}: PERCENT must be a whole number, not '$percent'" >&2
    exit 2
    ;;
esac
mkdir -p "$directory"
cd "$directory"
round=0 finished=-1
for weights in [0-9]*.weights; do
    if [ -e "$weights" ] && [ "${weights%.weights}" -gt "$finished" ]; then
        finished=${weights%.weights}
    fi
done

# play KIND PIECES NUMBER PICKER-OPTION...: plays out the positions that `KIND NUMBER SEED` writes,
# with another SEED for each piece. PERCENT scales the games, and 0 leaves a token few.
play() {
    [ "$round" -gt "$finished" ] || return 0
    kind=$1 pieces=$((($2 * percent + 99) / 100))
    number=$((pieces > 0 ? $2 * $3 * percent / 100 / pieces + 1 : 1))
    shift 3
    piece=0
    while [ "$piece" -eq 0 ] || [ "$piece" -lt "$pieces" ]; do
        games=$round.$kind.$piece.games
        if [ ! -e "$games" ]; then
            "$kind" "$number" "$((round * 1000 + piece))" >starts
            board-pick "$@" --plies all starts >part
            mv part "$games"
        fi
        piece=$((piece + 1))
    done
}

# learn FIRST LEARNER-OPTION...: ends the round with weights fitted to the games since round FIRST.
learn() {
    weights=$round.weights from=$1
    shift
    if [ "$round" -gt "$finished" ]; then
        echo "round $round" >&2
        while [ "$from" -le "$round" ]; do
            set -- "$@" "$from".*.games
            from=$((from + 1))
        done
        board-learn "$@" >part
        mv part "$weights"
    fi
    round=$((round + 1))
}
