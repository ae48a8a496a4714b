#include "maze/costs.h"

#include <stdlib.h>

#include "base/memory.h"

bool maze_costs_init(struct maze_costs *costs, const struct maze_grid *grid, struct error *err)
{
    const size_t count = maze_grid_size(grid);
    uint8_t *bytes = malloc(count);

    *costs = (struct maze_costs){0};
    if (bytes == NULL)
        return error_no_memory(err);
    advise_huge_pages(bytes, count);
    *costs = (struct maze_costs){.bytes = memset(bytes, 1, count), .count = count};
    return true;
}

void maze_costs_free(struct maze_costs *costs)
{
    free(costs->bytes);
    free(costs->reals);
    *costs = (struct maze_costs){0};
}

static bool widen(struct maze_costs *costs, struct error *err)
{
    costs->reals = calloc(costs->count, sizeof *costs->reals);
    if (costs->reals == NULL)
        return error_no_memory(err);
    for (size_t at = 0; at < costs->count; at++)
        costs->reals[at] = costs->bytes[at];
    free(costs->bytes);
    costs->bytes = NULL;
    return true;
}

bool maze_costs_set(struct maze_costs *costs, size_t at, double cost, struct error *err)
{
    if (costs->bytes != NULL && cost <= UINT8_MAX && cost == (uint8_t)cost) {
        costs->bytes[at] = (uint8_t)cost;
        return true;
    }
    if (costs->bytes != NULL && !widen(costs, err))
        return false;
    costs->reals[at] = cost;
    return true;
}
