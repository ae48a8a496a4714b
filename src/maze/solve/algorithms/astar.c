#include "maze/solve/algorithms/algorithm.h"
#include "maze/solve/cheapest.h"

static enum maze_outcome find(const struct maze_search *search, struct maze_path *path)
{
    const struct maze_cheapest astar = {search->grid, search->ends, search->rules,
                                        .estimates = true, .trace = search->grid};

    return maze_cheapest(&astar, path);
}

const struct maze_algorithm maze_algorithm_astar = {"astar", .find = find, .is_optimal = true};
