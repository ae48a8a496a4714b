#ifndef MAZE_ENDS_OPENINGS_H
#define MAZE_ENDS_OPENINGS_H

#include "maze/drawn/drawing.h"

enum { MAZE_OPENINGS_MAX = 8 };

enum maze_sign { MAZE_UNSIGNED, MAZE_WAY_IN, MAZE_WAY_OUT };

/* A gap in the border, however wide. */
struct maze_opening {
    size_t at;
    enum maze_sign sign; /* What a letter or an arrow outside it says. */
};

/* Lists in reading order the openings that are not at an end already, and returns their number.
 * That is 0 if there is no border, or if there are too many. */
size_t maze_find_openings(const struct maze *maze, struct maze_opening openings[MAZE_OPENINGS_MAX]);

#endif
