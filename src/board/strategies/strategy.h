/* Lists of strategies, as -s gives them. */
#ifndef BOARD_STRATEGIES_STRATEGY_H
#define BOARD_STRATEGIES_STRATEGY_H

#include "base/span.h"
#include "board/strategies/step.h"

enum { STRATEGIES_MAX = 16 };

struct board_strategy_use {
    const struct board_strategy *strategy;
    int number;
};

struct board_strategy_list {
    struct board_strategy_use items[STRATEGIES_MAX];
    int count;                     /* At least 1. */
    const struct board_book *book; /* May be NULL. */
};

const char *const *board_strategy_names(void); /* Ended by NULL. */

struct board_strategy_list board_strategy_alone(const struct board_strategy *strategy);

/* "safe:2,best". Leaves `book` as it is. */
bool board_strategy_list_parse(struct board_strategy_list *list, struct span text,
                               struct error *err);

bool board_strategy_list_has(const struct board_strategy_list *list,
                             const struct board_strategy *strategy);
bool board_strategy_list_searches(const struct board_strategy_list *list);

/* How much a caller wants to know: the move, its analysis too, or also the score of every move. */
enum detail { DETAIL_MOVE, DETAIL_ANALYSIS, DETAIL_SCORES };

struct decision {
    struct board_move_list kept;      /* What the strategies left, in reading order; never empty. */
    struct analysis analysis;         /* `best` is the move to play, and begins `pv`. */
    struct board_strategy_use scorer; /* The last that gave scores; or its strategy is NULL. */

    /* With DETAIL_SCORES: the moves that the scorer saw, the mover's best first, and their scores
     * for x. With no scorer, all the choices, at 0. */
    struct board_move_list ranked;
    int scores[SQUARE_LIMIT];
};

/* Narrows the request's choices by each strategy in turn. They share its time. Fails only if an
 * engine does. */
bool board_strategy_decide(const struct board_strategy_list *list,
                           const struct board_request *request, enum detail detail,
                           struct board_engines *engines, struct random *random,
                           struct decision *decision, struct error *err);

/* The analysis of the ranked move at `index`: its score, and the line that the scorer expects after
 * it. For all but the best move that takes another search. */
bool board_decision_line(const struct decision *decision, const struct board_request *request,
                         int index, struct board_engines *engines, struct random *random,
                         struct analysis *line, struct error *err);

#endif
