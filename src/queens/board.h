/* A board to put queens on. Rows and columns count from 0 here, and from 1 in all text.
 * A placement is an array with the column of each row's queen. */
#ifndef QUEENS_BOARD_H
#define QUEENS_BOARD_H

#include <stdint.h>

#include "base/error.h"

enum {
    QUEENS_MAX_SIZE = 2000000000, /* The diagonals can still be numbered in 32 bits. */
    QUEENS_MAX_GRID = 10000,
};

#define NO_QUEEN UINT32_MAX

/* Unless the answer is yes, a `struct error` says why. */
enum queens_outcome { QUEENS_YES, QUEENS_NO, QUEENS_FAILED };

struct queens_square {
    uint32_t row, column;
};

struct queens_board {
    uint32_t size;
    uint32_t *queens; /* The column of each row's first queen, or NO_QUEEN. NULL if none has one. */
    bool *blocked;    /* Row by row. NULL if no square is. */
    bool crowded;     /* Some row has a second queen: */
    struct queens_square second;
};

/* Part `index`, from 0, of `count` parts of some work. */
struct queens_shard {
    uint64_t index, count;
};

static inline uint32_t queens_in_row(const struct queens_board *board, uint32_t row)
{
    return board->queens != NULL ? board->queens[row] : NO_QUEEN;
}

static inline bool queens_blocked(const struct queens_board *board, uint32_t row, uint32_t column)
{
    return board->blocked != NULL && board->blocked[(size_t)row * board->size + column];
}

static inline bool queens_board_is_empty(const struct queens_board *board)
{
    return board->queens == NULL && board->blocked == NULL;
}

static inline enum queens_outcome queens_no_memory(struct error *err)
{
    error_format(err, 0, "out of memory");
    return QUEENS_FAILED;
}

#endif
