/* The memory under an engine's hash table: how large it may be, and its pages, which are taken only
 * as a search asks for them. What a bucket holds is the engine's own affair. */
#ifndef BOARD_ENGINES_TABLE_MEMORY_H
#define BOARD_ENGINES_TABLE_MEMORY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { TABLE_USUAL_BYTES = 64 << 20 };

/* Starts as all zeros. */
struct board_table_memory {
    void *buckets;
    size_t bytes;
};

/* How many buckets a search may have: as many as it could fill, within the user's `hash_bytes`, or
 * within `usual_bytes` if that is 0. At least one. */
size_t board_table_limit(size_t hash_bytes, size_t usual_bytes, uint64_t useful_bytes,
                         size_t bucket_bytes);

/* Makes room for `wanted` buckets, and keeps the first `kept`, which may move. Fresh buckets are
 * all zeros. Returns false, with nothing changed, if memory is short. */
bool board_table_reserve(struct board_table_memory *memory, size_t wanted, size_t kept,
                         size_t bucket_bytes);

void board_table_release(struct board_table_memory *memory);

#endif
