#ifndef MATCH_REPEATS_H
#define MATCH_REPEATS_H

#include "notation/record.h"

/* Counts games that had been played before, move for move. Memory is fixed, so after some hundred
 * thousand games old ones begin to be forgotten. */
struct repeats {
    uint64_t count;
    uint64_t *seen;
};

bool repeats_init(struct repeats *repeats, struct error *err);
void repeats_add(struct repeats *repeats, const struct record *game); /* It has a history. */
void repeats_free(struct repeats *repeats);

#endif
