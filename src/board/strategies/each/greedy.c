#include "board/strategies/step.h"

static int points_of(const struct board_position *position, int move)
{
    return board_position_wins_at_once(position, move)
               ? MINIMAX_WIN - 1
               : position->game->move_points(position, move);
}

static bool keep_highest(struct board_step *step, struct error *err)
{
    const struct board_position *position = step->request.position;

    (void)err;
    board_move_list_copy(&step->scored, step->request.choices);
    for (int i = 0; i < step->scored.count; i++)
        step->scores[i] = score_for(position->turn, points_of(position, step->scored.moves[i]));
    board_step_keep_from(step, board_step_highest(step));
    return true;
}

const struct board_strategy board_strategy_greedy = {
    .name = "greedy",
    .scores_points = true,
    .win_score = MINIMAX_WIN,
    .step = keep_highest,
};
