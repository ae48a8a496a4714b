#ifndef BASE_POOL_H
#define BASE_POOL_H

#include <stdbool.h>
#include <stddef.h>

/* Works on a stream of items on several threads, and finishes them in their order. The items live
 * in a ring of `slots` that the caller owns. One thread feeds the pool. */
struct pool;

struct pool_plan {
    void (*work)(void *context, size_t slot, unsigned worker);
    /* Called for one slot at a time. `idle` says that the next is not ready: the time to flush. */
    void (*finish)(void *context, size_t slot, bool idle);
    void *context;
    size_t slots;
    unsigned workers;
};

/* NULL if memory or the first thread is not to be had; the caller can then work alone. */
struct pool *pool_start(const struct pool_plan *plan);

/* Waits for a free slot, to fill and then submit. */
size_t pool_claim(struct pool *pool);
void pool_submit(struct pool *pool);

void pool_stop(struct pool *pool); /* Waits until all is finished, and frees. Accepts NULL. */

#endif
