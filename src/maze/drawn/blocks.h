#ifndef MAZE_DRAWN_BLOCKS_H
#define MAZE_DRAWN_BLOCKS_H

#include "maze/drawn/drawing.h"

/* Mazes whose walls fill whole squares. */

/* Works out which symbols are walls, and sets their roles. */
bool maze_choose_walls(struct maze *maze, struct error *err);

/* Makes the grid, in place of any that there was, from the roles. */
bool maze_build_blocks(struct maze *maze, struct error *err);

#endif
