#include "board/engines/table_memory.h"

#include "base/memory.h"
#include "base/util.h"

size_t board_table_limit(size_t hash_bytes, size_t usual_bytes, uint64_t useful_bytes,
                         size_t bucket_bytes)
{
    const size_t allowed = hash_bytes > 0 ? hash_bytes : usual_bytes;

    return MAX((size_t)MIN(useful_bytes, allowed) / bucket_bytes, 1);
}

bool board_table_reserve(struct board_table_memory *memory, size_t wanted, size_t kept,
                         size_t bucket_bytes)
{
    const size_t bytes = wanted * bucket_bytes;
    if (bytes <= memory->bytes)
        return true;

    void *buckets = pages_grow(memory->buckets, memory->bytes, kept * bucket_bytes, bytes);
    if (buckets == NULL)
        return false;
    *memory = (struct board_table_memory){buckets, bytes};
    return true;
}

void board_table_release(struct board_table_memory *memory)
{
    pages_free(memory->buckets, memory->bytes);
    *memory = (struct board_table_memory){0};
}
