#ifndef MAZE_WRITE_PALETTE_H
#define MAZE_WRITE_PALETTE_H

#include "maze/grid.h"

/* What a square is drawn as. The first four are the values of maze_square. */
enum maze_paint {
    MAZE_PAINT_WALL,
    MAZE_PAINT_FLOOR,
    MAZE_PAINT_TRIED,
    MAZE_PAINT_PATH,
    MAZE_PAINT_START,
    MAZE_PAINT_GOAL,
    MAZE_PAINTS
};

/* The paints from MAZE_PAINTS on are shades of floor, from the nearest or cheapest up. */
enum { MAZE_SHADES = 240 };

enum maze_shading { MAZE_SHADE_NOTHING, MAZE_SHADE_DISTANCE, MAZE_SHADE_COST };

/* The colour of a paint or a shade. */
uint32_t maze_paint_color(unsigned paint, enum maze_shading shading);

/* As 0xRRGGBB. Pictures are read back by these, so they must not change. */
extern const uint32_t maze_palette[MAZE_PAINTS];

/* The escape sequences that set the colours on a terminal, or "". */
extern const char *const maze_palette_escapes[MAZE_PAINTS];

#define MAZE_PALETTE_RESET "\033[m"

#endif
