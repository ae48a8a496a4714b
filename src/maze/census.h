#ifndef MAZE_CENSUS_H
#define MAZE_CENSUS_H

#include "maze/grid.h"

/* A perfect maze has one region and no loop. */
struct maze_census {
    size_t floor, dead_ends, regions;
    size_t loops;          /* Passages that could be closed without parting a region. */
    size_t largest_region; /* In squares of the grid. */
};

/* Removes any marks. False if memory runs out. */
bool maze_take_census(struct maze_grid *grid, struct maze_census *census);

#endif
