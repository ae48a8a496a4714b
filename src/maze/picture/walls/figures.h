#ifndef MAZE_PICTURE_WALLS_FIGURES_H
#define MAZE_PICTURE_WALLS_FIGURES_H

#include "maze/picture/walls/walls.h"

/* Figures are marks with no colour of their own: letters, chequered flags and grey spots. Only
 * their size tells them from walls, so they are sought once the width of a corridor is known. */

/* Adds to the blobs those that are likely to be ends, and notes any other as `walls->stray`. False
 * if memory runs out. */
bool maze_find_figures(struct maze_blobs *blobs, struct maze_walls *walls,
                       const struct maze_colors *colors);

#endif
