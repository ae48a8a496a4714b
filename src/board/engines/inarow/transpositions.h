/* The player's hash table. Threads share it without locks, since an entry is one word.
 *
 * Each entry names the search that wrote it, and those of earlier searches count as empty. So no
 * search depends on another, and the table is wiped only when the names run out. */
#ifndef BOARD_ENGINES_INAROW_TRANSPOSITIONS_H
#define BOARD_ENGINES_INAROW_TRANSPOSITIONS_H

#include <stdatomic.h>

#include "board/engines/table_memory.h"

enum { TABLE_WAYS = 4, TABLE_MAX_DEPTH = 1023 };

enum table_bound { BOUND_NONE, BOUND_UPPER, BOUND_LOWER, BOUND_EXACT };

struct table_entry {
    int point; /* Below 1024. */
    int score; /* Within 16 bits. */
    int depth;
    enum table_bound bound;
};

struct table_bucket {
    _Atomic uint64_t words[TABLE_WAYS];
};

/* Starts as all zeros. */
struct inarow_table {
    struct board_table_memory memory;
    struct table_bucket *buckets;
    size_t in_use; /* By this search. */
    size_t dirty;  /* Since the last wipe. */
    unsigned epoch;
};

/* Begins a search with an empty table of `wanted` buckets. False if memory is short. */
bool inarow_table_begin(struct inarow_table *table, size_t wanted);
void inarow_table_free(struct inarow_table *table);

/* An entry with BOUND_NONE and point 0 if there is none. */
struct table_entry inarow_table_probe(const struct inarow_table *table, uint64_t hash);

/* Replaces any entry for the position, but one of depth 0 never replaces a deeper one. */
void inarow_table_store(const struct inarow_table *table, uint64_t hash, struct table_entry entry);

static inline struct table_bucket *inarow_table_bucket(const struct inarow_table *table,
                                                       uint64_t hash)
{
    return &table->buckets[(size_t)((__uint128_t)hash * table->in_use >> 64)];
}

#endif
