#include "board/engines/general/mcts.h"

#include "board/strategies/step.h"

enum { USUAL_PLAYOUTS = 10000 };

static bool keep_most_tried(struct board_step *step, struct error *err)
{
    const struct limits *limits = &step->request.limits;
    int playouts = step->number;

    if (playouts == 0)
        playouts = limits->nodes > 0 || limits->time_ns > 0 ? MCTS_PLAYOUTS_MAX : USUAL_PLAYOUTS;
    if (!board_mcts_search(&step->request, playouts, step->random, step->scores, &step->analysis,
                           err))
        return false;
    board_move_list_copy(&step->scored, step->request.choices);
    board_move_list_add(&step->kept, step->analysis.best);
    return true;
}

const struct board_strategy board_strategy_mcts = {
    .name = "mcts",
    .number = {"a number of playouts", 1, MCTS_PLAYOUTS_MAX, 0},
    .searches = true,
    .scores_points = true,
    .win_score = MCTS_WIN,
    .step = keep_most_tried,
};
