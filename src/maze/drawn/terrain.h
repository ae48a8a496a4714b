#ifndef MAZE_DRAWN_TERRAIN_H
#define MAZE_DRAWN_TERRAIN_H

#include "maze/drawn/drawing.h"

/* Squares that cost more than others to enter, as --cost says. */

/* Whether `text` is "numbers" or SYMBOL=N. */
bool maze_check_cost(const char *text, struct error *err);

bool maze_wants_numbers(const struct maze_hints *hints);

/* Sets `has_cost` for the symbols that have one, and makes walls of those that cannot be paid. */
void maze_find_costly_symbols(struct maze *maze, const struct maze_hints *hints);

/* Fills the costs of a maze that has its grid. */
bool maze_read_costs(struct maze *maze, const struct maze_hints *hints, struct error *err);

#endif
