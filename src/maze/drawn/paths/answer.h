#ifndef MAZE_DRAWN_PATHS_ANSWER_H
#define MAZE_DRAWN_PATHS_ANSWER_H

#include "maze/drawn/drawing.h"

/* A drawing that is someone's answer to a puzzle: the puzzle says what its symbols are. */

/* If it is the puzzle's own drawing with marks on it, gives it the puzzle's area, layout, walls
 * and floor, and returns true. */
bool maze_read_like_puzzle(struct maze *maze, const struct maze *puzzle);

/* Makes the trail, as hints.h describes it. */
bool maze_find_answer(struct maze *maze, const struct maze *puzzle, struct error *err);

#endif
