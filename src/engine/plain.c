#include "engine/plain.h"

#include <stdlib.h>

#include "search/minimax.h"

enum { USUAL_NODES = 500000 };

static void *open_plain(const struct engine_settings *settings, struct error *err)
{
    int *scores = calloc(SQUARE_LIMIT, sizeof *scores);

    (void)settings;
    if (scores == NULL)
        error_format(err, 0, "out of memory");
    return scores;
}

static bool pick(void *state, const struct request *request, struct analysis *analysis, int *scores,
                 struct error *err)
{
    const struct minimax_settings settings = {.use_tables = true, .exact = scores != NULL};
    struct request limited = *request;

    (void)err;
    if (!limits_given(&limited.limits))
        limited.limits.nodes = USUAL_NODES;
    minimax_score(&limited, settings, scores != NULL ? scores : state, analysis);
    return true;
}

static bool solve(void *state, const struct request *request, const struct goal *goal,
                  struct analysis *analysis, struct error *err)
{
    const int depth = goal->within > 0 ? goal->within : MINIMAX_DEPTH_MAX;

    (void)err;
    minimax_score(request, (struct minimax_settings){.usual_depth = depth}, state, analysis);
    analysis->has_score = false;
    if (abs(analysis->score) >= MINIMAX_WIN_LEAST) {
        analysis->value = analysis->score > 0 ? VALUE_X : VALUE_O;
        analysis->plies = MINIMAX_WIN - abs(analysis->score);
    }
    return true;
}

const struct player plain_player = {open_plain, pick, free};
const struct solver plain_solver = {open_plain, solve, free};
