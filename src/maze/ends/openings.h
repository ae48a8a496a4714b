#ifndef MAZE_ENDS_OPENINGS_H
#define MAZE_ENDS_OPENINGS_H

#include "maze/drawn/drawing.h"

enum { MAZE_OPENINGS_MAX = 8 };

enum maze_sign { MAZE_UNSIGNED, MAZE_WAY_IN, MAZE_WAY_OUT };

/* A gap in the border, however wide. */
struct maze_opening {
    size_t at;
    enum maze_sign sign; /* What a letter or an arrow outside it says. */
    bool is_blind;       /* No floor lies inside it, as where a row is one square short. */
};

/* Whether most of the edge of the grid is wall. */
bool maze_has_border(const struct maze *maze);

/* Whether it has a border, and every gap in that is at an end or is blind. */
bool maze_is_closed_in(const struct maze *maze);

/* Lists in reading order the openings that are not at an end already, and returns their number.
 * That is 0 if there is no border, or if there are too many. */
size_t maze_find_openings(const struct maze *maze, struct maze_opening openings[MAZE_OPENINGS_MAX]);

/* Sets the ends that are lacking, if the openings leave no choice. */
bool maze_take_openings(struct maze *maze, struct error *err);

/* The same by counting alone: a gap that leads nowhere counts too, and none may be left over. */
bool maze_take_all_gaps(struct maze *maze, struct error *err);

/* Adds a doubt if the bottom is more open than the other sides, as in a file that was cut short. */
void maze_doubt_bottom(struct maze *maze);

#endif
