#include "board/cli/reviewing.h"

int main(int argc, char **argv)
{
    struct board_engine_pool pool;
    struct board_review_settings settings = {.pool = &pool};
    const struct option options[] = {
        {'f', "format", "FORMAT", "how to write the review",
         STORE_CHOICE(&settings.format, board_review_format_names)},
        board_option_depth(&settings.limits),
        board_option_time(&settings.limits),
        board_option_nodes(&settings.limits),
        board_option_strategy(&settings.strategies),
        board_option_hash(&pool.settings),
        board_option_weights(&pool.settings),
        option_seed(&settings.seed),
        board_option_engine_pool(&pool),
        board_option_game(&settings.hints),
        board_option_turn(&settings.hints),
        {0},
    };
    const struct usage usage = {
        .name = "board-review",
        .operands = "[FILE...]",
        .summary = "Show what each move of a game cost its player.",
        .examples = "echo b2 b1 a1 c3 c1 a3 | board-review -g ttt\n"
                    "board-new othello | board-pick -s level:3 --plies all | board-review -f svg\n",
        .options = options,
    };

    return (int)board_review_files(options_parse(&usage, argc, argv), &settings);
}
