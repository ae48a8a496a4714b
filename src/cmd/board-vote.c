#include <unistd.h>

#include "board/cli/voting.h"

int main(int argc, char **argv)
{
    struct board_voting voting = {
        .pickers = {.timeout_ns = PICKER_USUAL_TIMEOUT_NS, .errors_fd = STDERR_FILENO}};
    bool first = false;
    const struct option options[] = {
        {0, "first", NULL, "take the first picker in the list that answers legally in time",
         store_flag(&first)},
        {0, "timeout", "TIME", "a picker that takes longer has no vote; default 60s, 0 for never",
         store_time(&voting.pickers.timeout_ns, 0)},
        {'k', "keep", NULL, "keep the pickers running between positions",
         store_flag(&voting.pickers.keep)},
        {'p', "print", "WHAT", "what to write",
         STORE_CHOICE(&voting.print, board_voting_print_names)},
        board_option_game(&voting.reading.hints),
        board_option_turn(&voting.reading.hints),
        board_option_format(&voting.format),
        {0},
    };
    const struct usage usage = {
        .name = "board-vote",
        .operands = "PICKER...",
        .summary =
            "Ask several pickers, which are shell commands, about each position of standard\n"
            "input, and play the move that most of them chose.",
        .examples =
            "board-new othello | board-vote 'board-pick -d 6' 'board-pick -d 2' ./my-picker\n"
            "board-new gomoku | board-vote --first --timeout 2s ./my-picker board-pick\n",
        .options = options,
    };

    voting.commands = options_parse(&usage, argc, argv);
    voting.rule = first ? VOTE_FIRST : VOTE_MAJORITY;
    return (int)board_voting_run(&voting);
}
