/* An answer that is a drawing, laid over its puzzle. It may be drawn in another style. */
#ifndef MAZE_CHECK_OVERLAY_H
#define MAZE_CHECK_OVERLAY_H

#include "maze/check/verdict.h"

/* Whether the two have as many squares, or as many cells. */
bool maze_fits_puzzle(const struct maze_puzzle *puzzle, const struct maze *answer);

/* `answer` was read with the hint `puzzle`. False if memory runs out. */
bool maze_check_drawing(const struct maze_puzzle *puzzle, const struct maze *answer,
                        struct maze_verdict *verdict);

#endif
