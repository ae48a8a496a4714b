#include "board/strategies/step.h"

static bool keep_best(struct board_step *step, struct error *err)
{
    board_step_use_depth(step);
    if (!board_step_ask_engine(step, err))
        return false;
    board_move_list_add(&step->kept, step->analysis.best);
    return true;
}

const struct board_strategy board_strategy_best = {
    .name = "best",
    .number = BOARD_NUMBER_IS_DEPTH,
    .searches = true,
    .step = keep_best,
};
