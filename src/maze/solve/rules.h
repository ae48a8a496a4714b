#ifndef MAZE_SOLVE_RULES_H
#define MAZE_SOLVE_RULES_H

#include "maze/costs.h"
#include "maze/path.h"

/* Which moves there are, and what they cost. Zeroed, it gives four moves that each cost 1. */
struct maze_rules {
    bool diagonal;
    struct maze_costs costs; /* Borrowed. */
    double turn_cost;        /* Of a quarter turn; other turns cost in proportion. */
};

/* Whether the cheapest path may differ from the shortest. */
static inline bool maze_is_weighted(const struct maze_rules *rules)
{
    return maze_has_costs(&rules->costs) || rules->turn_cost > 0;
}

/* What to add to a direction to get the next that is allowed. */
static inline unsigned maze_direction_step(const struct maze_rules *rules)
{
    return rules->diagonal ? 1 : 2;
}

/* The cost of entering `to` by a move in `direction`. */
static inline double maze_move_cost(const struct maze_rules *rules, size_t to, unsigned direction)
{
    return maze_cost_at(&rules->costs, to) * (direction % 2 ? MAZE_DIAGONAL_LENGTH : 1);
}

static inline double maze_turn_cost(const struct maze_rules *rules, unsigned from, unsigned to)
{
    const unsigned eighths = (to - from) % MAZE_DIRECTIONS;

    return rules->turn_cost / 2 * MIN(eighths, MAZE_DIRECTIONS - eighths);
}

/* The first move is no turn. */
double maze_path_cost(const struct maze_path *path, const struct maze_grid *grid,
                      const struct maze_rules *rules);

#endif
