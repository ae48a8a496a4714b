/* An opening book in memory: for each position, the moves to choose from. */
#ifndef BOARD_STRATEGIES_BOOK_H
#define BOARD_STRATEGIES_BOOK_H

#include "board/formats/record.h"

/* Start with {0}. Once finished, any number of threads may read it. */
struct board_book {
    struct board_book_entry *entries;
    size_t count, capacity;
    uint32_t *buckets; /* Each leads to a chain of entries; see book.c. */
    size_t bucket_mask;
};

/* Adds the record's `choices`, or else its `best`. Fails if one is illegal, or without memory. */
bool board_book_add(struct board_book *book, const struct board_record *record, struct error *err);

/* Comes after the last record, and before the first look-up. False without memory. */
bool board_book_finish(struct board_book *book);

/* Adds to `found` those of `choices` that the book gives for `position`, under any symmetry. */
void board_book_find(const struct board_book *book, const struct board_position *position,
                     const struct board_move_list *choices, struct board_move_list *found);

void board_book_free(struct board_book *book);

#endif
