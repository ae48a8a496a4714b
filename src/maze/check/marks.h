#ifndef MAZE_CHECK_MARKS_H
#define MAZE_CHECK_MARKS_H

#include "maze/check/verdict.h"

/* Whether the marks of a drawing make one path from the start to a goal, and what it costs.
 * `marks` is like the puzzle's grid: MAZE_PATH on each square that the path must pass, MAZE_FLOOR
 * where it may pass unseen, and else MAZE_WALL. It is spoilt. With
 * `may_be_stroke`, they may have been drawn with a wide pen. False if memory runs out. */
bool maze_check_marks(const struct maze_puzzle *puzzle, struct maze_grid *marks, bool may_be_stroke,
                      struct maze_verdict *verdict);

#endif
