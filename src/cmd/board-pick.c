#include "board/cli/pick_filter.h"

int main(int argc, char **argv)
{
    struct board_engine_pool pool;
    struct board_pick_settings settings = {.pool = &pool};
    const struct option options[] = {
        board_option_strategy(&settings.strategies),
        board_option_depth(&settings.limits),
        board_option_time(&settings.limits),
        board_option_nodes(&settings.limits),
        board_option_book(&settings.book),
        board_option_plies(&settings.plies),
        {0, "each", NULL, "write every position on the way", store_flag(&settings.each)},
        {'p', "print", "WHAT", "what to write",
         STORE_CHOICE(&settings.print, board_pick_print_names)},
        {0, "trace", NULL, "show the search on standard error", store_flag(&settings.trace)},
        board_option_hash(&pool.settings),
        board_option_weights(&pool.settings),
        option_seed(&settings.seed),
        board_option_engine_pool(&pool),
        board_option_game(&settings.hints),
        board_option_turn(&settings.hints),
        board_option_format(&settings.format),
        {0},
    };
    const struct usage usage = {
        .name = "board-pick",
        .operands = "[FILE...]",
        .summary = "Choose and play one move in each position.",
        .examples = "board-new othello | board-pick -s greedy | board-pick | board-show\n"
                    "echo 'ttt oxo/o../x.. x' | board-pick -p move\n"
                    "board-new gomoku | board-pick -s safe:2,random --plies all\n"
                    "board-new connect4 | board-pick -s top:3 -p lines\n",
        .options = options,
    };

    return (int)board_pick_files(options_parse(&usage, argc, argv), &settings);
}
