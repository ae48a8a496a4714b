#include "board/strategies/step.h"

static bool keep_near(struct board_step *step, struct error *err)
{
    step->score_all = true;
    if (!board_step_ask_engine(step, err))
        return false;
    board_step_keep_from(step, board_step_highest(step) - step->number);
    return true;
}

const struct board_strategy board_strategy_near = {
    .name = "near",
    .number = {"a margin", 0, BOARD_SCORE_WIN, 0},
    .searches = true,
    .ranks = true,
    .step = keep_near,
};
