#ifndef MAZE_WRITE_PALETTE_H
#define MAZE_WRITE_PALETTE_H

#include "maze/grid.h"

/* What a square is drawn as. The first four are the values of maze_square. */
enum maze_ink {
    MAZE_INK_WALL,
    MAZE_INK_FLOOR,
    MAZE_INK_TRIED,
    MAZE_INK_PATH,
    MAZE_INK_START,
    MAZE_INK_GOAL,
    MAZE_INKS
};

/* As 0xRRGGBB. Pictures are read back by these, so they must not change. */
extern const uint32_t maze_ink_colors[MAZE_INKS];

/* The escape sequences that set the colours on a terminal, or "". */
extern const char *const maze_ink_escapes[MAZE_INKS];

#define MAZE_INK_RESET "\033[m"

#endif
