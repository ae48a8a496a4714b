/* Counts the positions and moves of games' openings, up to symmetry. */
#ifndef BOARD_REVIEW_BOOK_MAKER_H
#define BOARD_REVIEW_BOOK_MAKER_H

#include "base/key_index.h"
#include "board/formats/record.h"

/* Start with {.plies = ..., .least_games = ...}. */
struct board_book_maker {
    int plies;            /* Of each game. */
    uint64_t least_games; /* For a move to be among the choices. */

    struct book_keys *stone_keys;
    struct key_index first_move_of; /* Each position's. */
    struct book_move *moves;
    size_t move_count, move_capacity;
    struct book_start *starts;
    size_t start_count, start_capacity;
};

/* The game must be finished, and have a history. Fails only without memory. */
bool board_book_maker_add(struct board_book_maker *maker, const struct board_record *game,
                          struct error *err);

/* Calls `write` with a record for each position, each variation before the next, until it returns
 * false. The record's moves are one way to reach it. */
void board_book_maker_each(const struct board_book_maker *maker,
                           bool (*write)(const struct board_record *record, void *context),
                           void *context);

void board_book_maker_free(struct board_book_maker *maker);

#endif
