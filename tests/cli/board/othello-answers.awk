# usage: awk -f othello-answers.awk PROBLEMS.obf SOLVED
# Fails unless each solved record has the published score, and one of the best moves.
FNR == NR {
    if (split(tolower($0), fields, /[;:] */) < 3)
        next
    score[++problems] = fields[3] * (fields[1] ~ /x$/ ? 1 : -1)
    for (i = 2; i + 1 in fields && fields[i + 1] + 0 == fields[3] + 0; i += 2)
        best[problems, fields[i]] = 1
    next
}
{
    split("", note)
    for (i = 4; i <= NF; i++)
        note[substr($i, 1, index($i, "=") - 1)] = substr($i, index($i, "=") + 1)
    if (note["score"] != "" && note["score"] + 0 == score[FNR] && (FNR, note["best"]) in best)
        right++
    else
        print "wrong: " $0
}
END {
    printf "%d of %d right\n", right, problems
    exit problems == 0 || right != problems
}
