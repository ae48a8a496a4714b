#include "maze/solve/solve.h"

#include "maze/solve/dijkstra.h"
#include "maze/solve/flood.h"

const char *const maze_algorithm_names[] = {"shortest", "backtrack", "wall", "fill", NULL};

/* In backtracking and wall following, a goal is the only square marked MAZE_PATH. */
static void mark_goals(struct maze_grid *grid, const struct maze_ends *ends)
{
    for (size_t i = 0; i < ends->goals.count; i++)
        maze_set(grid, ends->goals.at[i], MAZE_PATH);
}

static void unmark_goals(struct maze_grid *grid, const struct maze_ends *ends)
{
    for (size_t i = 0; i < ends->goals.count; i++)
        maze_set(grid, ends->goals.at[i], MAZE_FLOOR);
}

static enum maze_outcome shortest(struct maze_grid *grid, const struct maze_ends *ends,
                                  bool diagonal, bool trace, struct maze_path *path)
{
    if (!diagonal && !trace && ends->goals.count == 1)
        return maze_flood(grid, ends->start, ends->goals.at[0], path);
    return maze_dijkstra(&(struct maze_dijkstra){grid, ends, diagonal, .trace = grid}, path);
}

/* The path is the stack: its last move says where to go back to, and what to try next. */
static enum maze_outcome backtrack(struct maze_grid *grid, bool diagonal, struct maze_path *path)
{
    const unsigned turn = diagonal ? 1 : 2;
    unsigned direction = MAZE_UP;

    for (size_t at = path->start; maze_get(grid, at) != MAZE_PATH;) {
        maze_set(grid, at, MAZE_TRIED);
        while (direction < MAZE_DIRECTIONS &&
               (!maze_can_move(grid, at, direction) ||
                maze_get(grid, maze_move(grid, at, direction)) == MAZE_TRIED))
            direction += turn;

        if (direction < MAZE_DIRECTIONS) {
            if (!maze_path_extend(path, direction))
                return MAZE_FAILED;
            at = maze_move(grid, at, direction);
            direction = MAZE_UP;
        } else if (path->count > 0) {
            direction = maze_path_move(path, --path->count);
            at = maze_move(grid, at, maze_opposite(direction));
            direction += turn;
        } else {
            return MAZE_NO_PATH;
        }
    }
    return MAZE_FOUND;
}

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

static enum maze_outcome follow_wall(struct maze_grid *grid, struct maze_path *path,
                                     struct error *err)
{
    struct walker walker = {.grid = grid, .path = path, .at = path->start};

    if (!maze_grid_init(&walker.route, grid->rows, grid->cols, grid->step, err))
        return MAZE_FAILED;
    maze_set(&walker.route, walker.at, MAZE_FLOOR);

    const enum maze_outcome outcome = keep_hand_on_wall(&walker);
    maze_grid_free(&walker.route);
    return outcome;
}

/* Walls up a dead end in `rest`, and the corridor that leads to it. */
static void fill_from(struct maze_grid *rest, size_t at, struct maze_grid *trace)
{
    while (maze_get(rest, at) == MAZE_FLOOR && maze_count_exits(rest, at) <= 1) {
        maze_set(rest, at, MAZE_WALL);
        maze_set(trace, at, MAZE_TRIED);
        for (unsigned direction = 0; direction < MAZE_DIRECTIONS; direction += 2) {
            if (maze_can_move(rest, at, direction)) {
                at = maze_move(rest, at, direction);
                break;
            }
        }
    }
}

/* Loops and rooms are left after the filling, so a search picks the way through what remains. */
static enum maze_outcome fill(struct maze_grid *grid, const struct maze_ends *ends, bool diagonal,
                              struct maze_path *path, struct error *err)
{
    const struct maze_point extent = maze_extent(grid);
    struct maze_grid rest;

    if (!maze_grid_copy(&rest, grid, err))
        return MAZE_FAILED;
    mark_goals(&rest, ends);
    maze_set(&rest, ends->start, MAZE_PATH);
    for (size_t row = 0; row < extent.row; row++)
        for (size_t col = 0; col < extent.col; col++)
            fill_from(&rest, maze_cell_at(grid, row, col), grid);
    maze_grid_replace_marks(&rest, MAZE_FLOOR);

    const enum maze_outcome outcome = shortest(&rest, ends, diagonal, false, path);
    maze_grid_free(&rest);
    return outcome;
}

enum maze_outcome maze_solve(struct maze_grid *grid, const struct maze_ends *ends,
                             struct maze_method method, struct maze_path *path, struct error *err)
{
    enum maze_outcome outcome;

    path->start = ends->start;
    path->count = 0;
    if (method.algorithm == MAZE_SHORTEST) {
        outcome = shortest(grid, ends, method.diagonal, method.trace, path);
    } else if (method.algorithm == MAZE_FILL) {
        outcome = fill(grid, ends, method.diagonal, path, err);
    } else {
        mark_goals(grid, ends);
        outcome = method.algorithm == MAZE_BACKTRACK ? backtrack(grid, method.diagonal, path)
                                                     : follow_wall(grid, path, err);
        unmark_goals(grid, ends);
    }
    maze_grid_replace_marks(grid, method.trace ? MAZE_TRIED : MAZE_FLOOR);

    const struct maze_point start = maze_cell_of(grid, ends->start);
    if (outcome == MAZE_FAILED)
        error_format(err, 0, "out of memory");
    else if (outcome == MAZE_NO_PATH && method.algorithm == MAZE_FOLLOW_WALL)
        error_format(err, 0, "no path along the wall from %zu,%zu; -a shortest tries every way",
                     start.row, start.col);
    else if (outcome == MAZE_NO_PATH)
        error_format(err, 0, "no path from %zu,%zu to the goal", start.row, start.col);
    return outcome;
}
