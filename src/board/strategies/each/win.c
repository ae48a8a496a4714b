#include "board/strategies/step.h"

static bool keep_wins(struct board_step *step, struct error *err)
{
    (void)err;
    board_step_minimax(step, (struct board_minimax_settings){.exact = true});
    board_step_keep_from(step, MINIMAX_WIN_LEAST);
    return true;
}

const struct board_strategy board_strategy_win = {
    .name = "win",
    .number = BOARD_NUMBER_IS_DEPTH,
    .searches = true,
    .win_score = MINIMAX_WIN,
    .step = keep_wins,
};
