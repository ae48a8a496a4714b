#ifndef MAZE_DRAWN_PATHS_TRAIL_H
#define MAZE_DRAWN_PATHS_TRAIL_H

#include "maze/drawn/drawing.h"

/* Looks for a path that is drawn already, in a maze whose ends are known. Its own ends replace
 * those that were only guessed. */
bool maze_find_trail(struct maze *maze, const struct maze_hints *hints, struct error *err);

/* Whether we or others draw paths with this symbol. */
bool maze_is_path_symbol(const struct maze_drawing *drawing, unsigned symbol);

/* Makes a trail that is MAZE_FLOOR where no path could show, and MAZE_WALL elsewhere. */
bool maze_begin_trail(struct maze *maze, struct error *err);

/* The symbol that a trace of ours would have in this drawing, if it has it; or MAZE_NO_SYMBOL. */
int maze_trace_symbol(const struct maze_drawing *drawing);

/* Looks for the squares that maze-solve --trace drew, after any path has been found. */
bool maze_find_trace(struct maze *maze, struct error *err);

#endif
