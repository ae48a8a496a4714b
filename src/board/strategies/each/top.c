#include "board/strategies/step.h"

static bool keep_top(struct board_step *step, struct error *err)
{
    step->score_all = true;
    if (!board_step_ask_engine(step, err))
        return false;
    board_step_rank(step);
    board_move_list_copy(&step->kept, &step->scored);
    step->kept.count = MIN(step->kept.count, step->number);
    return true;
}

const struct board_strategy board_strategy_top = {
    .name = "top",
    .number = {"a number of moves", 1, MOVE_LIST_MAX, 3},
    .searches = true,
    .ranks = true,
    .step = keep_top,
};
