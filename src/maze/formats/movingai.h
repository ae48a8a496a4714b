#ifndef MAZE_FORMATS_MOVINGAI_H
#define MAZE_FORMATS_MOVINGAI_H

#include "maze/maze.h"

/* The maps of the Moving AI Lab's pathfinding benchmarks. */

enum { MAZE_MOVINGAI_HEADER_LINES = 4 };

/* Whether the lines are `type`, then `height` and `width` in either order, then `map`. */
bool maze_movingai_header(const struct span lines[MAZE_MOVINGAI_HEADER_LINES], uint64_t *rows,
                          uint64_t *cols);

/* Understands the maze's `lines`, which must be as long as the header says. */
bool maze_parse_movingai(struct maze *maze, size_t rows, size_t cols,
                         const struct maze_hints *hints, struct error *err);

#endif
