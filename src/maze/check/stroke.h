#ifndef MAZE_CHECK_STROKE_H
#define MAZE_CHECK_STROKE_H

#include "maze/check/verdict.h"

/* The mean width of the squares that are MAZE_PATH, taken as one stroke of a pen. */
double maze_stroke_width(const struct maze_grid *marks);

/* A wide stroke shows which corridors a path takes, and not which pixels. So `path`, which leads
 * along it to a goal, is pulled taut and then graded. Both it and `marks` are spoilt. False if
 * memory runs out. */
bool maze_check_stroke(const struct maze_puzzle *puzzle, struct maze_grid *marks,
                       struct maze_path *path, struct maze_verdict *verdict);

#endif
