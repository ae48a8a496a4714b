/* Breadth-first search, or Dijkstra's algorithm: the fastest version that the rules allow. */
#include "maze/solve/algorithms/algorithm.h"
#include "maze/solve/buckets.h"
#include "maze/solve/cheapest.h"
#include "maze/solve/dijkstra.h"
#include "maze/solve/flood.h"

static enum maze_outcome find(const struct maze_search *search, struct maze_path *path)
{
    const struct maze_rules *rules = search->rules;
    const struct maze_ends *ends = search->ends;
    struct maze_grid *grid = search->grid;
    const bool is_simple = !rules->diagonal && !search->trace && ends->goals.count == 1;

    if (!maze_is_weighted(rules) && is_simple)
        return maze_flood(grid, ends->start, ends->goals.at[0], path);
    if (!maze_is_weighted(rules))
        return maze_dijkstra(&(struct maze_dijkstra){grid, ends, rules->diagonal, .trace = grid},
                             path);
    if (is_simple && maze_suits_buckets(grid, rules))
        return maze_bucket_search(grid, &rules->costs, ends->start, ends->goals.at[0], path);
    return maze_cheapest(&(struct maze_cheapest){grid, ends, rules, .trace = grid}, path);
}

const struct maze_algorithm maze_algorithm_shortest = {"shortest", "bfs", find, .is_optimal = true};
