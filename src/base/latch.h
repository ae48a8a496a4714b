#ifndef BASE_LATCH_H
#define BASE_LATCH_H

#include <stdatomic.h>

#include "base/error.h"

/* A flag that stays set, and that poll() can wait for along with other files. */
struct latch {
    atomic_bool set;
    int ends[2];
};

bool latch_open(struct latch *latch, struct error *err);
void latch_close(struct latch *latch);

void latch_set(struct latch *latch); /* From any thread, or a signal handler. */

static inline bool latch_is_set(const struct latch *latch)
{
    return atomic_load(&latch->set);
}

/* Readable once the latch is set. Do not read it. */
static inline int latch_fd(const struct latch *latch)
{
    return latch->ends[0];
}

/* Waits until `fd` can be read. False if the latch is set first. */
bool latch_await_file(const struct latch *latch, int fd);

#endif
