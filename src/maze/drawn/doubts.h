#ifndef MAZE_DRAWN_DOUBTS_H
#define MAZE_DRAWN_DOUBTS_H

#include "maze/drawn/drawing.h"

/* Looks over a drawing that has been read, and adds a doubt for whatever is left unexplained. */
void maze_doubt_drawing(struct maze *maze, const struct maze_hints *hints);

struct maze_symbol_list {
    char text[64]; /* Each in quotes; empty if there are none. */
};

struct maze_symbol_list maze_list_symbols(const struct maze *maze,
                                          bool (*test)(const struct maze *maze, unsigned symbol));

#endif
