#ifndef MAZE_SOLVE_DISTANCE_INDEX_H
#define MAZE_SOLVE_DISTANCE_INDEX_H

#include "maze/path.h"

/* Answers many questions of distance on one grid, with diagonals: the fast twin of maze_dijkstra().
 */
struct maze_distance_index;

/* What one thread needs to use an index. */
struct maze_index_search;

/* The index borrows the grid. Both return NULL if memory runs out. */
struct maze_distance_index *maze_distance_index_new(const struct maze_grid *grid);
struct maze_index_search *maze_index_search_new(const struct maze_distance_index *index);

void maze_distance_index_free(struct maze_distance_index *index); /* Both accept NULL. */
void maze_index_search_free(struct maze_index_search *search);

/* Both places must be floor. */
enum maze_outcome maze_distance(struct maze_index_search *search, size_t from, size_t to,
                                double *distance);

#endif
