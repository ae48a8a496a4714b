#ifndef MAZE_ATLAS_H
#define MAZE_ATLAS_H

#include "maze/path.h"

/* Answers many questions of distance on one grid, with diagonals: the fast twin of maze_search().
 */
struct maze_atlas;

/* What one thread needs to use an atlas. */
struct maze_traveller;

/* The atlas borrows the grid. Both return NULL if memory runs out. */
struct maze_atlas *maze_atlas_new(const struct maze_grid *grid);
struct maze_traveller *maze_traveller_new(const struct maze_atlas *atlas);

void maze_atlas_free(struct maze_atlas *atlas); /* Both accept NULL. */
void maze_traveller_free(struct maze_traveller *traveller);

/* Both places must be floor. */
enum maze_outcome maze_distance(struct maze_traveller *traveller, size_t from, size_t to,
                                double *distance);

#endif
