#ifndef BOARD_MATCH_RATINGS_KEY_TABLE_H
#define BOARD_MATCH_RATINGS_KEY_TABLE_H

#include "base/output.h"

/* Numbers distinct strings of bytes from 0, in the order in which they first come. */
struct board_key_table {
    uint32_t count;

    struct output bytes;
    size_t *ends; /* Of each key within `bytes`. */
    size_t ends_capacity;
    uint32_t *slots; /* A key's number plus 1, or 0. */
    size_t slot_count;
};

void board_key_table_init(struct board_key_table *table);
void board_key_table_free(struct board_key_table *table);

/* Finds the key, or adds a copy of it. False for lack of memory. */
bool board_key_table_add(struct board_key_table *table, struct span key, uint32_t *number);

bool board_key_table_find(const struct board_key_table *table, struct span key, uint32_t *number);

/* It lasts until the next key is added. */
struct span board_key_table_key(const struct board_key_table *table, uint32_t number);

#endif
