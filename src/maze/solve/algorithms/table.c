#include "maze/solve/algorithms/algorithm.h"

const struct maze_algorithm *const maze_algorithms[MAZE_ALGORITHMS_MAX + 1] = {
    &maze_algorithm_shortest, &maze_algorithm_astar, &maze_algorithm_backtrack,
    &maze_algorithm_wall,     &maze_algorithm_fill,
};
