/* The transposition table, shared by the threads of one search. Entries hold the whole position,
 * so a proof never rests on a hash. */
#ifndef BOARD_ENGINES_OTHELLO_TRANSPOSITIONS_H
#define BOARD_ENGINES_OTHELLO_TRANSPOSITIONS_H

#include <stdalign.h>
#include <stdatomic.h>
#include <stddef.h>

#include "board/engines/othello/bitboards.h"
#include "board/engines/table_memory.h"

/* How far a search goes. The levels between these two also reach the end of the game, but skip
 * moves that are unlikely to matter. A position's estimate has an entry of its own. */
enum othello_level {
    OTHELLO_ESTIMATE, /* To a depth, where the evaluation takes over. */
    OTHELLO_ROUGH,
    OTHELLO_LIKELY,
    OTHELLO_NEARLY_SURE,
    OTHELLO_EXACT,
};

struct othello_finding {
    int16_t lower, upper;
    uint8_t move; /* The last that raised `lower`, or OTHELLO_NO_MOVE. */
    uint8_t depth;
    uint8_t level;
    bool present;
};

/* One cache line under a sequence lock: `version` is odd while a thread writes. */
struct othello_bucket {
    alignas(64) atomic_uint version;
    atomic_uint generation;
    struct {
        _Atomic uint64_t own, opp, finding;
    } entries[2];
};

struct othello_table {
    struct board_table_memory memory;
    struct othello_bucket *buckets;
    size_t allowed;      /* Buckets, to this search. */
    size_t used;         /* Of those, so far. */
    unsigned generation; /* Buckets of any other count as empty. */
};

/* Empties the table, in constant time, and lets it grow to `most_buckets`. A zeroed struct may be
 * reset. Returns false if there is no memory; the table must then be reset again before use. */
bool othello_table_reset(struct othello_table *table, size_t most_buckets);

/* Spreads the entries over at least `bytes`, if that is allowed and memory permits. A table starts
 * small, since it then stays in the cache and costs no page faults. No other thread may be using
 * it. */
void othello_table_grow(struct othello_table *table, uint64_t bytes);

void othello_table_free(struct othello_table *table);

static inline struct othello_bucket *othello_table_bucket(const struct othello_table *table,
                                                          struct othello_position position,
                                                          enum othello_level level)
{
    uint64_t hash = othello_hash(position);
    if (level == OTHELLO_ESTIMATE)
        hash = ~hash;
    return &table->buckets[(size_t)((__uint128_t)hash * table->used >> 64)];
}

/* The position's estimate, or for any other `level`, what a search to the end has found. */
struct othello_finding othello_table_find(const struct othello_table *table,
                                          struct othello_position position,
                                          enum othello_level level);

void othello_table_store(struct othello_table *table, struct othello_position position,
                         struct othello_finding finding);

#endif
