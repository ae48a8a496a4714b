/* The prover's hash table. It starts small for each position and doubles as it fills, so emptying
 * it costs nothing, easy positions stay in the cache, and only hard ones touch much memory. */
#ifndef BOARD_ENGINES_PROVER_TRANSPOSITIONS_H
#define BOARD_ENGINES_PROVER_TRANSPOSITIONS_H

#include "board/engines/table_memory.h"

enum { PROOF_BUCKET_SLOTS = 7 };

/* Two cache lines, of which a miss reads only the first. */
struct prover_bucket {
    uint64_t key[PROOF_BUCKET_SLOTS];
    uint8_t effort[PROOF_BUCKET_SLOTS]; /* The bit length of the nodes that an entry cost. */
    uint8_t used;
    _Alignas(64) uint64_t data[PROOF_BUCKET_SLOTS];
};

struct prover_table {
    struct board_table_memory memory;
    struct prover_bucket *buckets;
    size_t allowed, active; /* Buckets; both are powers of two. */
    size_t entries;
};

/* It may grow to `hash_bytes`, or 0 for the default. False if there is no memory. */
bool prover_table_open(struct prover_table *table, size_t hash_bytes);
void prover_table_close(struct prover_table *table);
void prover_table_empty(struct prover_table *table);

/* When a bucket is full, the entry that cost the fewest nodes makes way. */
void prover_table_put(struct prover_table *table, uint64_t key, uint64_t data, uint64_t nodes);

/* The low bits choose the bucket, so keys that differ only in their top bits are read together. */
static inline struct prover_bucket *prover_table_bucket(const struct prover_table *table,
                                                        uint64_t key)
{
    return &table->buckets[key & (table->active - 1)];
}

static inline bool prover_table_get(const struct prover_table *table, uint64_t key, uint64_t *data)
{
    const struct prover_bucket *bucket = prover_table_bucket(table, key);
    for (int slot = 0; slot < bucket->used; slot++) {
        if (bucket->key[slot] == key) {
            *data = bucket->data[slot];
            return true;
        }
    }
    return false;
}

#endif
