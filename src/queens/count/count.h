#ifndef QUEENS_COUNT_COUNT_H
#define QUEENS_COUNT_COUNT_H

#include "base/cpu.h"
#include "queens/count/list.h"

/* How to go about a count. None of it changes the result, for the whole or for a shard. */
struct queens_count_settings {
    enum cpu_level cpu;
    unsigned threads;
    void (*progress)(void *context, double done); /* May be NULL. Called from any thread. */
    void *context;
};

/* Counts the completions of `board`. Totals pass 2^64 at 29 rows. Returns false for lack of memory,
 * or at once if the board is too large. */
bool queens_count(const struct queens_board *board, struct queens_selection selection,
                  const struct queens_count_settings *settings, __uint128_t *total,
                  struct error *err);

#endif
