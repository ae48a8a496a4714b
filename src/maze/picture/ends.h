#ifndef MAZE_PICTURE_ENDS_H
#define MAZE_PICTURE_ENDS_H

#include "maze/formats/hints.h"

/* Sets the ends of a picture's grid: as given, else by its marks and gates, else at its corners. */
bool maze_find_picture_ends(struct maze *maze, const struct maze_hints *hints, struct error *err);

void maze_doubt_picture_ends(struct maze *maze);

/* A pixel outside the maze stands for the nearest gate. */
bool maze_place_of_pixel(const struct maze *maze, uint64_t x, uint64_t y, size_t *at,
                         struct error *err);

#endif
