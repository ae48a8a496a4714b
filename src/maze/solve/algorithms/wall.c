/* Follows the wall on the right hand. A goal is the only square marked MAZE_PATH. */
#include "maze/solve/algorithms/algorithm.h"

struct walker {
    struct maze_grid *grid;
    struct maze_grid route; /* Open on the squares of the path. */
    struct maze_path *path;
    size_t at;
};

/* Coming back to the path cuts off what was walked since. */
static bool walk(struct walker *walker, unsigned direction)
{
    const size_t next = maze_move(walker->grid, walker->at, direction);

    maze_set(walker->grid, walker->at, MAZE_TRIED);
    if (!maze_is_open(&walker->route, next)) {
        maze_set(&walker->route, next, MAZE_FLOOR);
        walker->at = next;
        return maze_path_extend(walker->path, direction);
    }
    while (walker->at != next) {
        const unsigned last = maze_path_move(walker->path, --walker->path->count);
        maze_set(&walker->route, walker->at, MAZE_WALL);
        walker->at = maze_move(walker->grid, walker->at, maze_opposite(last));
    }
    return true;
}

static bool has_arrived(const struct walker *walker)
{
    return maze_get(walker->grid, walker->at) == MAZE_PATH;
}

/* The first way open, turning left from `direction`. */
static unsigned first_exit(const struct walker *walker, unsigned direction)
{
    while (!maze_can_move(walker->grid, walker->at, direction))
        direction = maze_turn(direction, 6);
    return direction;
}

/* Each step of the walk has only one step that can come before it, so a walk that does not arrive
 * must come round to its first step. */
static enum maze_outcome keep_hand_on_wall(struct walker *walker)
{
    unsigned wall = MAZE_UP;

    if (!has_arrived(walker) && maze_count_exits(walker->grid, walker->at) == 0)
        return MAZE_NO_PATH;
    while (!has_arrived(walker) && maze_count_exits(walker->grid, walker->at) == 4)
        if (!walk(walker, MAZE_UP))
            return MAZE_FAILED;
    if (has_arrived(walker))
        return MAZE_FOUND;
    while (maze_can_move(walker->grid, walker->at, wall))
        wall += 2;

    const size_t first_at = walker->at;
    const unsigned first_heading = first_exit(walker, wall);
    unsigned heading = first_heading;
    do {
        if (!walk(walker, heading))
            return MAZE_FAILED;
        if (has_arrived(walker))
            return MAZE_FOUND;
        heading = first_exit(walker, maze_turn(heading, 2));
    } while (walker->at != first_at || heading != first_heading);
    return MAZE_NO_PATH;
}

static enum maze_outcome find(const struct maze_search *search, struct maze_path *path)
{
    struct maze_grid *grid = search->grid;
    struct walker walker = {.grid = grid, .path = path, .at = path->start};
    struct error err;

    if (!maze_grid_init(&walker.route, grid->rows, grid->cols, grid->step, &err))
        return MAZE_FAILED;
    maze_set(&walker.route, walker.at, MAZE_FLOOR);
    maze_set_all(grid, &search->ends->goals, MAZE_PATH);

    const enum maze_outcome outcome = keep_hand_on_wall(&walker);
    maze_set_all(grid, &search->ends->goals, MAZE_FLOOR);
    maze_grid_free(&walker.route);
    return outcome;
}

const struct maze_algorithm maze_algorithm_wall = {"wall", .find = find,
                                                   .looks_only = "along the wall"};
