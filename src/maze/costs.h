#ifndef MAZE_COSTS_H
#define MAZE_COSTS_H

#include "maze/grid.h"

/* Even a path through every square of the largest grid then has a finite total. */
#define MAZE_COST_MAX 1e15

/* The cost of entering each place of a grid. Zeroed, it gives every place the cost 1. */
struct maze_costs {
    uint8_t *bytes; /* While every cost is a whole number below 256; may be filled directly. */
    double *reals;  /* Instead of `bytes`, once some cost is not. */
    size_t count;
};

/* Gives every place of `grid` the cost 1, in `bytes`. After a failure there is nothing to free. */
bool maze_costs_init(struct maze_costs *costs, const struct maze_grid *grid, struct error *err);
void maze_costs_free(struct maze_costs *costs);

/* `cost` is from 0 to MAZE_COST_MAX. Fails only for lack of memory. */
bool maze_costs_set(struct maze_costs *costs, size_t at, double cost, struct error *err);

static inline bool maze_has_costs(const struct maze_costs *costs)
{
    return costs->count > 0;
}

static inline double maze_cost_at(const struct maze_costs *costs, size_t at)
{
    if (costs->bytes != NULL)
        return costs->bytes[at];
    return costs->reals != NULL ? costs->reals[at] : 1;
}

#endif
