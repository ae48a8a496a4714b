#include "board/strategies/step.h"

void board_step_use_depth(struct board_step *step)
{
    if (step->number > 0)
        step->request.limits.depth = step->number;
}

bool board_step_ask_engine(struct board_step *step, struct error *err)
{
    if (!board_engines_pick(step->engines, &step->request, &step->analysis,
                            step->score_all ? step->scores : NULL, err))
        return false;
    if (step->score_all) {
        board_move_list_copy(&step->scored, step->request.choices);
    } else {
        board_move_list_add(&step->scored, step->analysis.best);
        step->scores[0] = step->analysis.score;
    }
    return true;
}

void board_step_minimax(struct board_step *step, struct board_minimax_settings settings)
{
    enum { USUAL_DEPTH = 4 };

    board_step_use_depth(step);
    settings.usual_depth = USUAL_DEPTH;
    board_minimax_score(&step->request, settings, step->scores, &step->analysis);
    board_move_list_copy(&step->scored, step->request.choices);
}

static int own_score(const struct board_step *step, int index)
{
    return score_for(step->request.position->turn, step->scores[index]);
}

int board_step_highest(const struct board_step *step)
{
    int highest = own_score(step, 0);

    for (int i = 1; i < step->scored.count; i++)
        highest = MAX(highest, own_score(step, i));
    return highest;
}

void board_step_keep_from(struct board_step *step, int least)
{
    for (int i = 0; i < step->scored.count; i++)
        if (own_score(step, i) >= least)
            board_move_list_add(&step->kept, step->scored.moves[i]);
}

static int distance_from_centre(const struct board_position *position, int square)
{
    const int down = 2 * square_row(square) - (position->height - 1);
    const int right = 2 * square_column(square) - (position->width - 1);

    return down * down + right * right;
}

bool board_move_goes_first(const struct board_position *position, int a, int b)
{
    if (!position->game->starts_inward || a == b)
        return a < b;

    const int nearer = distance_from_centre(position, b) - distance_from_centre(position, a);
    return nearer != 0 ? nearer > 0 : a < b;
}

static bool ranks_higher(const struct board_step *step, int a, int b)
{
    const int move_a = step->scored.moves[a], move_b = step->scored.moves[b];

    if (own_score(step, a) != own_score(step, b))
        return own_score(step, a) > own_score(step, b);
    if (move_a == step->analysis.best || move_b == step->analysis.best)
        return move_a == step->analysis.best;
    return board_move_goes_first(step->request.position, move_a, move_b);
}

void board_step_rank(struct board_step *step)
{
    for (int i = 1; i < step->scored.count; i++) {
        for (int at = i; at > 0 && ranks_higher(step, at, at - 1); at--) {
            swap_items(step->scored.moves, sizeof *step->scored.moves, (size_t)at, (size_t)at - 1);
            swap_items(step->scores, sizeof *step->scores, (size_t)at, (size_t)at - 1);
        }
    }
}
