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

const struct player plain_player = {open_plain, pick, free};
