#ifndef SEARCH_REQUEST_H
#define SEARCH_REQUEST_H

#include <stdatomic.h>

#include "game/analysis.h"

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
    void (*found)(void *context, const struct position *position, const struct analysis *so_far);
    void (*tick)(void *context, uint64_t nodes); /* At least a few times a second. */
    void *context;
};

/* A question for a search. The position is unfinished. */
struct request {
    const struct position *position;
    const struct move_list *choices; /* Legal, and never empty; it may be just a pass. */
    struct limits limits;
    struct observer observer;
};

/* Tells the observer of each finished depth or stage. */
void request_found(const struct request *request, const struct analysis *so_far);

/* The limits of a search that has begun. */
struct budget {
    const struct request *request;
    int64_t start_ns;
};

struct budget budget_start(const struct request *request);
int64_t budget_elapsed_ns(const struct budget *budget);

/* Whether the nodes or the time are used up, or a stop was asked for; also ticks the observer.
 * It reads the clock, so call it about once a millisecond, from one thread. */
bool budget_spent(const struct budget *budget, uint64_t nodes);

#endif
