#include "board/strategies/step.h"

static bool keep_one(struct board_step *step, struct error *err)
{
    const struct board_move_list *choices = step->request.choices;

    (void)err;
    board_move_list_add(&step->kept,
                        choices->moves[random_below(step->random, (uint64_t)choices->count)]);
    return true;
}

const struct board_strategy board_strategy_random = {
    .name = "random",
    .step = keep_one,
};
