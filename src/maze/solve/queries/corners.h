#ifndef MAZE_SOLVE_CORNERS_H
#define MAZE_SOLVE_CORNERS_H

#include <stdlib.h>

#include "maze/grid.h"
#include "maze/solve/queries/graph.h"

/* A shortest path need bend round walls only at their outer corners. These are the subgoals of
 * Uras, Koenig and Hernández, "Subgoal graphs for optimal pathfinding in eight-neighbor grids". */
struct maze_corners {
    const struct maze_grid *grid; /* Of blocks, with fewer than 2^30 places. */
    struct maze_places places;
    uint32_t *numbers;        /* For each place, that of its corner plus 1; or 0. */
    uint8_t (*clearances)[4]; /* Moves in each direction, up to a wall or onto a corner. */
};

/* Free them even after a failure. */
bool maze_corners_init(struct maze_corners *corners, const struct maze_grid *grid);
void maze_corners_free(struct maze_corners *corners);

/* Adds an arc to each corner that `at` reaches as if there were no walls, with no corner between.
 */
void maze_corners_in_sight(const struct maze_corners *corners, size_t at, struct maze_arcs *arcs);

/* The directions, a bit for each, in which a shortest path can leave `at` after an arc of `moves`.
 * It turns a right angle only round a wall, and never more. */
unsigned maze_moves_onward(const struct maze_grid *grid, size_t at, unsigned moves);

/* The length of the way between two places if there were no walls. */
static inline int64_t maze_open_distance(struct maze_point from, struct maze_point to)
{
    const int64_t rows = llabs((int64_t)from.row - (int64_t)to.row);
    const int64_t cols = llabs((int64_t)from.col - (int64_t)to.col);

    return MAX(rows, cols) * MAZE_COST_STRAIGHT +
           MIN(rows, cols) * (MAZE_COST_DIAGONAL - MAZE_COST_STRAIGHT);
}

/* Whether that way is open, taking the diagonal part first. */
bool maze_is_in_sight(const struct maze_grid *grid, size_t from, size_t to);

#endif
