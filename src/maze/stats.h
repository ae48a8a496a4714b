#ifndef MAZE_STATS_H
#define MAZE_STATS_H

#include "maze/grid.h"

/* A perfect maze has one region and no loop. */
struct maze_stats {
    size_t floor, dead_ends, regions;
    size_t loops;          /* Passages that could be closed without parting a region. */
    size_t largest_region; /* In squares of the grid. */
};

/* Removes any marks. False if memory runs out. */
bool maze_measure(struct maze_grid *grid, struct maze_stats *stats);

#endif
