#ifndef MAZE_GENERATE_GENERATE_H
#define MAZE_GENERATE_GENERATE_H

#include "base/error.h"
#include "base/random.h"

enum maze_generator {
    MAZE_GEN_BACKTRACKER,
    MAZE_GEN_KRUSKAL,
    MAZE_GEN_PRIM,
    MAZE_GEN_WILSON,
    MAZE_GEN_ALDOUS_BRODER,
    MAZE_GEN_HUNT_AND_KILL,
    MAZE_GEN_GROWING_TREE,
    MAZE_GEN_DIVISION,
    MAZE_GEN_SIDEWINDER,
    MAZE_GEN_BINARY_TREE,
    MAZE_GEN_ELLER,
    MAZE_GENERATORS,
};

extern const char *const maze_generator_names[]; /* Ended by NULL. */

/* A cell is a byte that says which of two walls are open. */
enum { MAZE_OPEN_RIGHT = 1, MAZE_OPEN_DOWN = 2 };

struct maze_plan {
    enum maze_generator generator;
    size_t rows, cols;
    double braid; /* The chance that a dead end is opened. */
};

/* Is handed the rows in order. Returns false to stop. */
struct maze_row_sink {
    bool (*take)(void *context, const uint8_t *cells);
    void *context;
};

bool maze_check_plan(uint64_t rows, uint64_t cols, enum maze_generator generator,
                     struct error *err);

/* Sidewinder, binary tree and Eller's need memory for a row, and the others for the whole maze.
 * If there is none, no row is handed over. */
bool maze_generate(const struct maze_plan *plan, struct random *random, struct maze_row_sink sink,
                   struct error *err);

#endif
