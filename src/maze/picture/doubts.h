#ifndef MAZE_PICTURE_DOUBTS_H
#define MAZE_PICTURE_DOUBTS_H

#include "maze/maze.h"

/* Adds a doubt for each thing that may be wrong about a picture's walls, once its ends and its
 * trail are known. False if memory runs out. */
bool maze_doubt_picture(struct maze *maze);

#endif
