#ifndef MAZE_ENDS_MICROMOUSE_H
#define MAZE_ENDS_MICROMOUSE_H

#include "maze/maze.h"

/* The mazes of micromouse contests, which seldom mark their ends. */

/* Whether a maze that lacks a goal has the size and the centre of one. */
bool maze_looks_like_micromouse(const struct maze *maze);

/* Sets the ends that are lacking: the bottom left cell, and the four in the centre. */
bool maze_set_micromouse_ends(struct maze *maze, struct error *err);

#endif
