#ifndef STRATEGY_STRATEGY_H
#define STRATEGY_STRATEGY_H

#include "base/random.h"
#include "base/span.h"
#include "engine/engine.h"

enum strategy {
    STRATEGY_BEST,
    STRATEGY_WIN,
    STRATEGY_SAFE,
    STRATEGY_MINIMAX,
    STRATEGY_GREEDY,
    STRATEGY_RANDOM,
};

extern const char *const strategy_names[]; /* Ended by NULL. */

bool strategy_searches(enum strategy strategy); /* If not, it takes next to no time. */

enum { STRATEGIES_MAX = 16 };

struct strategy_list {
    enum strategy items[STRATEGIES_MAX];
    int count; /* At least 1. */
};

bool strategy_list_parse(struct strategy_list *list, struct span text, struct error *err);

/* How much a caller wants to know. Scoring every move takes longer. */
enum detail { DETAIL_MOVE, DETAIL_SCORES };

struct decision {
    struct move_list kept;    /* What the strategies left, in reading order; never empty. */
    struct analysis analysis; /* `best` is the move to play, and begins `pv`. */
    int scores[SQUARE_LIMIT]; /* With DETAIL_SCORES: for x, of each of the request's choices. */
};

/* Narrows the request's choices by each strategy in turn. They share its time. Scores are those of
 * the last strategy that has any, or 0. Fails only if an engine does. */
bool strategy_decide(const struct strategy_list *list, const struct request *request,
                     enum detail detail, struct engines *engines, struct random *random,
                     struct decision *decision, struct error *err);

/* Whether `a` is played before `b` when nothing else parts them. */
bool strategy_prefers(const struct position *position, int a, int b);

#endif
