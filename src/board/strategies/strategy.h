#ifndef BOARD_STRATEGIES_STRATEGY_H
#define BOARD_STRATEGIES_STRATEGY_H

#include "base/random.h"
#include "base/span.h"
#include "board/engines/engine.h"

enum board_strategy {
    STRATEGY_BEST,
    STRATEGY_WIN,
    STRATEGY_SAFE,
    STRATEGY_MINIMAX,
    STRATEGY_GREEDY,
    STRATEGY_RANDOM,
};

extern const char *const board_strategy_names[]; /* Ended by NULL. */

bool board_strategy_searches(enum board_strategy strategy); /* If not, it takes next to no time. */

enum { STRATEGIES_MAX = 16 };

struct board_strategy_list {
    enum board_strategy items[STRATEGIES_MAX];
    int count; /* At least 1. */
};

bool board_strategy_list_parse(struct board_strategy_list *list, struct span text,
                               struct error *err);

/* How much a caller wants to know. Scoring every move takes longer. */
enum detail { DETAIL_MOVE, DETAIL_SCORES };

struct decision {
    struct board_move_list kept; /* What the strategies left, in reading order; never empty. */
    struct analysis analysis;    /* `best` is the move to play, and begins `pv`. */
    int scores[SQUARE_LIMIT];    /* With DETAIL_SCORES: for x, of each of the request's choices. */
};

/* Narrows the request's choices by each strategy in turn. They share its time. Scores are those of
 * the last strategy that has any, or 0. Fails only if an engine does. */
bool board_strategy_decide(const struct board_strategy_list *list,
                           const struct board_request *request, enum detail detail,
                           struct board_engines *engines, struct random *random,
                           struct decision *decision, struct error *err);

/* Whether `a` is played before `b` when nothing else parts them. */
bool board_strategy_prefers(const struct board_position *position, int a, int b);

#endif
