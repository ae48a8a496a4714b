/* The prover's hash table. It starts small for each position and doubles as it fills, so emptying
 * it costs nothing, easy positions stay in the cache, and only hard ones touch much memory. */
#ifndef ENGINE_PROOF_TABLE_H
#define ENGINE_PROOF_TABLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PROOF_BUCKET_SLOTS = 7 };

/* Two cache lines, of which a miss reads only the first. */
struct proof_bucket {
    uint64_t key[PROOF_BUCKET_SLOTS];
    uint8_t effort[PROOF_BUCKET_SLOTS]; /* The bit length of the nodes that an entry cost. */
    uint8_t used;
    _Alignas(64) uint64_t data[PROOF_BUCKET_SLOTS];
};

struct proof_table {
    struct proof_bucket *buckets;
    size_t reserved, active; /* Buckets; both are powers of two. */
    size_t entries;
};

/* Reserves at most `bytes`, but no less than one bucket. False if there is no memory. */
bool proof_table_open(struct proof_table *table, size_t bytes);
void proof_table_close(struct proof_table *table);
void proof_table_empty(struct proof_table *table);

/* When a bucket is full, the entry that cost the fewest nodes makes way. */
void proof_table_put(struct proof_table *table, uint64_t key, uint64_t data, uint64_t nodes);

/* The low bits choose the bucket, so keys that differ only in their top bits are read together. */
static inline struct proof_bucket *proof_table_bucket(const struct proof_table *table, uint64_t key)
{
    return &table->buckets[key & (table->active - 1)];
}

static inline bool proof_table_get(const struct proof_table *table, uint64_t key, uint64_t *data)
{
    const struct proof_bucket *bucket = proof_table_bucket(table, key);
    for (int slot = 0; slot < bucket->used; slot++) {
        if (bucket->key[slot] == key) {
            *data = bucket->data[slot];
            return true;
        }
    }
    return false;
}

#endif
