/* Lower bounds on distances in the core of a graph, from the triangle inequality with a few
 * landmarks (Goldberg and Harrelson's ALT). */
#ifndef MAZE_SOLVE_QUERIES_LANDMARKS_H
#define MAZE_SOLVE_QUERIES_LANDMARKS_H

#include "base/util.h"
#include "maze/solve/queries/open_list.h"

enum { MAZE_LANDMARKS = 16, MAZE_UNITS_MAX = INT16_MAX / 2, MAZE_UNREACHED = INT16_MAX };

/* Where a node lies: all that an estimate needs, in one cache line. Distances are rounded down to
 * short units, so that a few vector instructions compare them all. */
struct maze_position {
    int16_t
        units[MAZE_LANDMARKS]; /* From each landmark; at most MAZE_UNITS_MAX if it is reached. */
    uint32_t row, col;
    bool is_in_core;
    uint8_t padding[64 - 2 * MAZE_LANDMARKS - 9];
};

struct maze_landmarks {
    struct maze_position
        *positions; /* For each node. The owner frees them, even after a failure. */
    int64_t unit;
};

/* Leaves the rows and columns to be set. False if memory runs out. */
bool maze_landmarks_init(struct maze_landmarks *landmarks, const struct maze_graph *graph);

/* A place that is no node gets its distances from the nodes of the core that it leads to. */
struct maze_position maze_unlinked_position(uint32_t row, uint32_t col);
void maze_landmarks_link(const struct maze_landmarks *landmarks, struct maze_position *position,
                         uint32_t node, int64_t cost);

/* MAZE_COST_NONE if the landmarks reach just one of the two. */
static inline int64_t maze_landmarks_bound(const struct maze_landmarks *landmarks,
                                           const struct maze_position *one,
                                           const struct maze_position *other)
{
    enum { ROUNDING_UNITS = 2 };
    int16_t most = 0;

    for (size_t i = 0; i < MAZE_LANDMARKS; i++) {
        const int16_t ahead = (int16_t)(one->units[i] - other->units[i]), behind = (int16_t)-ahead;
        const int16_t apart = MAX(ahead, behind);

        most = MAX(most, apart);
    }
    return most > MAZE_UNITS_MAX ? MAZE_COST_NONE : (most - ROUNDING_UNITS) * landmarks->unit;
}

#endif
