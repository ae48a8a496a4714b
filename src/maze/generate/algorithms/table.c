#include "maze/generate/generate.h"

extern const struct maze_generator maze_generator_backtracker, maze_generator_kruskal,
    maze_generator_prim, maze_generator_wilson, maze_generator_aldous_broder,
    maze_generator_hunt_and_kill, maze_generator_growing_tree, maze_generator_division,
    maze_generator_sidewinder, maze_generator_binary_tree, maze_generator_eller;

const struct maze_generator *const maze_generators[MAZE_GENERATORS_MAX + 1] = {
    &maze_generator_backtracker,  &maze_generator_kruskal,       &maze_generator_prim,
    &maze_generator_wilson,       &maze_generator_aldous_broder, &maze_generator_hunt_and_kill,
    &maze_generator_growing_tree, &maze_generator_division,      &maze_generator_sidewinder,
    &maze_generator_binary_tree,  &maze_generator_eller,
};
