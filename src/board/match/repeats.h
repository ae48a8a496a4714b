#ifndef BOARD_MATCH_REPEATS_H
#define BOARD_MATCH_REPEATS_H

#include "board/formats/record.h"

/* Counts games that had been played before, move for move. Memory is fixed, so after some hundred
 * thousand games old ones begin to be forgotten. */
struct board_repeats {
    uint64_t count;
    uint64_t *seen;
};

bool board_repeats_init(struct board_repeats *repeats, struct error *err);

/* The game has a history. It repeats only a game with the same `pairing`. */
void board_repeats_add(struct board_repeats *repeats, const struct board_record *game,
                       uint64_t pairing);

void board_repeats_free(struct board_repeats *repeats);

#endif
