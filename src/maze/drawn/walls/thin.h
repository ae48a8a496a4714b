#ifndef MAZE_DRAWN_WALLS_THIN_H
#define MAZE_DRAWN_WALLS_THIN_H

#include "maze/drawn/drawing.h"

/* Mazes of cells with thin walls between them: posts, box drawing, underscores and bars. */

/* If the walls lie on a regular lattice, sets the format, the area, the pitch and the roles. */
bool maze_recognize_thin(struct maze *maze);

/* Makes the grid. */
bool maze_build_thin(struct maze *maze, struct error *err);

#endif
