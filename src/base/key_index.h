/* A hash table from well-mixed 64-bit keys to places in the caller's array. */
#ifndef BASE_KEY_INDEX_H
#define BASE_KEY_INDEX_H

#include <stddef.h>
#include <stdint.h>

#define KEY_INDEX_NONE UINT32_MAX

/* Start with {0}. */
struct key_index {
    struct key_index_slot *slots;
    size_t count, capacity;
};

/* Where the key's value is kept, until the next call. It is KEY_INDEX_NONE for a new key. NULL
 * without memory. */
uint32_t *key_index_slot(struct key_index *index, uint64_t key);

void key_index_free(struct key_index *index);

#endif
