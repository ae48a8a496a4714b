/* An opening book in memory: for each position, the moves to choose from. */
#ifndef BOARD_STRATEGIES_BOOK_H
#define BOARD_STRATEGIES_BOOK_H

#include "base/key_index.h"
#include "board/formats/record.h"

/* Start with {0}. Once filled, any number of threads may read it. */
struct board_book {
    struct key_index newest_of; /* Each position's newest entry. */
    struct board_book_entry *entries;
    size_t count, capacity;
};

/* Adds the record's `choices`, or else its `best`. Fails if one is illegal, or without memory. */
bool board_book_add(struct board_book *book, const struct board_record *record, struct error *err);

/* Adds to `found` those of `choices` that the book gives for `position`, under any symmetry. */
void board_book_find(const struct board_book *book, const struct board_position *position,
                     const struct board_move_list *choices, struct board_move_list *found);

void board_book_free(struct board_book *book);

#endif
