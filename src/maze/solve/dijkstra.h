#ifndef MAZE_SOLVE_DIJKSTRA_H
#define MAZE_SOLVE_DIJKSTRA_H

#include "maze/path.h"

struct maze_dijkstra {
    const struct maze_grid *grid;
    const struct maze_ends *ends;
    bool diagonal;
    const struct maze_grid *allowed; /* If given, the path keeps to squares that are open here. */
    struct maze_grid *trace;         /* If given, gets MAZE_TRIED wherever the search went. */
};

/* A shortest path to the nearest goal by Dijkstra's algorithm, in a byte for each square.
 * It fails only for lack of memory. */
enum maze_outcome maze_dijkstra(const struct maze_dijkstra *search, struct maze_path *path);

#endif
