#ifndef MAZE_DRAWN_PARSE_H
#define MAZE_DRAWN_PARSE_H

#include "maze/drawn/drawing.h"

/* The steps from rows of text to a maze. After a failure, the maze is still to be freed. */

struct maze_rows {
    const struct span *lines; /* They must outlive the maze. */
    size_t count;
    const struct maze_cut *cut; /* NULL to work it out. */
    bool is_bare;               /* They have no labels, margin or frame. */
};

/* Gives the maze a drawing if it has none, and its form, grid, costs, ends and trail. */
bool maze_parse_rows(struct maze *maze, struct maze_rows rows, const struct maze_hints *hints,
                     struct error *err);

/* Its last steps, for a drawing that has its sheet, area and counts, and the roles of its walls. */
bool maze_complete(struct maze *maze, const struct maze_hints *hints, struct error *err);

#endif
