#ifndef BOARD_ENGINES_REQUEST_H
#define BOARD_ENGINES_REQUEST_H

#include <stdatomic.h>

#include "board/games/analysis.h"

/* Zero is no limit. The first one reached ends the search. */
struct limits {
    int depth; /* Plies; the chosen move counts. */
    uint64_t nodes;
    int64_t time_ns;
    const atomic_bool *stop; /* Another thread sets this to interrupt. May be NULL. */
};

static inline bool limits_given(const struct limits *limits)
{
    return limits->depth > 0 || limits->nodes > 0 || limits->time_ns > 0;
}

/* Either function may be NULL. They are called from one thread at a time. */
struct observer {
    void (*found)(void *context, const struct board_position *position,
                  const struct analysis *so_far);
    void (*tick)(void *context, uint64_t nodes); /* At least a few times a second. */
    void *context;
};

/* A question for a search. The position is unfinished. */
struct board_request {
    const struct board_position *position;
    const struct board_move_list *choices; /* Legal, and never empty; it may be just a pass. */
    struct limits limits;
    struct observer observer;
};

/* Tells the observer of each finished depth or stage. */
void board_request_found(const struct board_request *request, const struct analysis *so_far);

/* The limits of a search that has begun. */
struct board_budget {
    const struct board_request *request;
    int64_t start_ns;
};

struct board_budget board_budget_start(const struct board_request *request);
int64_t board_budget_elapsed_ns(const struct board_budget *budget);

/* Whether the nodes or the time are used up, or a stop was asked for; also ticks the observer.
 * It reads the clock, so call it about once a millisecond, from one thread. */
bool board_budget_spent(const struct board_budget *budget, uint64_t nodes);

#endif
