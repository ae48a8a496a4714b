#include "board/strategies/step.h"

static bool keep_highest(struct board_step *step, struct error *err)
{
    (void)err;
    board_step_minimax(
        step, (struct board_minimax_settings){.use_tables = true, .exact = step->score_all});
    board_step_keep_from(step, board_step_highest(step));
    return true;
}

const struct board_strategy board_strategy_minimax = {
    .name = "minimax",
    .number = BOARD_NUMBER_IS_DEPTH,
    .searches = true,
    .scores_points = true,
    .win_score = MINIMAX_WIN,
    .step = keep_highest,
};
