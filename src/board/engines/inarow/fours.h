/* The search for a win by continuous fours (VCF), for the player and the prover alike.
 *
 * Each function returns the plies of a win within `limit`, up to and with the five, or 0. The side
 * is to move, and cannot make five at once. */
#ifndef BOARD_ENGINES_INAROW_FOURS_H
#define BOARD_ENGINES_INAROW_FOURS_H

#include "board/engines/inarow/board.h"

enum {
    FOURS_NO_LIMIT = 2047, /* As a number of plies: more than any game has. */
    LAST_FOUR_PLIES = 3,   /* A four that cannot be blocked, any reply, and the five. */
};

/* Independent fours can be played in any order, so without a record of the positions that failed, a
 * complete search takes factorial time. Both functions are about the board as it stands. */
struct inarow_fours_memo {
    /* Whether it has failed within `limit` or more before, or the search is to halt. */
    bool (*skips)(void *context, int limit);
    /* It failed, at a cost of `nodes`, unless the search was halted. */
    void (*failed)(void *context, int limit, uint64_t nodes);
    void *context;
};

struct inarow_fours {
    struct inarow_board *board; /* Left as it was. */
    int side;
    uint64_t *nodes; /* Counts the stones that are tried. */
    /* Room for `limit` moves, or LINE_MAX_AREA. A win leaves here all but its last two plies: the
     * fours and their blocks, ending with a four that cannot be blocked. */
    uint16_t *chain;
    /* With a memo no win is missed. Without, the search is quick: it tries only chains in which
     * each four builds on the one before. Neither finds a false win. */
    const struct inarow_fours_memo *memo;
};

int inarow_fours_win(const struct inarow_fours *search, int limit);

/* The same for wins that begin with the move at `point`, which need not be a four. */
int inarow_fours_win_from(const struct inarow_fours *search, int point, int limit);

/* The quick search, for a caller with no use for the chain. */
int inarow_fours_quick_win(struct inarow_board *board, int side, uint64_t *nodes);

#endif
