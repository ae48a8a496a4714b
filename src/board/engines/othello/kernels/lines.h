/* The lines along which discs are turned. */
#ifndef BOARD_ENGINES_OTHELLO_KERNELS_LINES_H
#define BOARD_ENGINES_OTHELLO_KERNELS_LINES_H

#include "board/engines/othello/bitboards.h"

#include <stdalign.h>
#include <stdint.h>

enum { OTHELLO_AXES = 4 }; /* Row, column and the two diagonals: steps of 1, 8, 9 and 7 bits. */

#define OTHELLO_INNER_COLUMNS UINT64_C(0x7e7e7e7e7e7e7e7e)
#define OTHELLO_COLUMN_A UINT64_C(0x0101010101010101)

/* The squares beyond a square, towards the higher bits and towards the lower. */
struct othello_rays {
    alignas(64) uint64_t up[OTHELLO_AXES];
    uint64_t down[OTHELLO_AXES];
};

extern const struct othello_rays othello_rays[OTHELLO_SQUARES];

/* The same by axis, up and then down. But for the row, the ray down is turned upside down. */
struct othello_folded_rays {
    alignas(64) uint64_t along[OTHELLO_AXES][2];
};

extern const struct othello_folded_rays othello_folded_rays[OTHELLO_SQUARES];

/* How many discs a move turns in a line of eight that it fills: by its place in the line, and
 * the mover's discs there. */
extern const uint8_t othello_last_flips[8][256];

#endif
