#include "maze/check/walk.h"

#include <inttypes.h>

/* A way to read positions. Only the first is right; the others explain a fault. */
struct convention {
    const char *name;
    bool column_first, backwards;
    int64_t origin;
};

static const struct convention conventions[] = {
    {0},
    {"as column,row", .column_first = true},
    {"counted from 1", .origin = 1},
    {"as column,row from 1", .column_first = true, .origin = 1},
    {"read backwards", .backwards = true},
};

static bool is_on_grid(const struct maze_grid *grid, struct maze_point cell)
{
    return cell.row < maze_extent(grid).row && cell.col < maze_extent(grid).col;
}

/* Why a move cannot be made; or NULL. */
static const char *obstacle(const struct maze_puzzle *puzzle, size_t at, unsigned direction)
{
    const struct maze_grid *grid = &puzzle->maze->grid;
    const size_t next = maze_move(grid, at, direction);

    if (direction % 2 == 1 && !puzzle->rules.diagonal)
        return "is diagonal (--diagonal)";
    if (maze_can_move(grid, at, direction))
        return NULL;
    if (!is_on_grid(grid, maze_cell_of(grid, next)))
        return "leaves the maze";
    return direction % 2 == 1 && maze_is_open(grid, next) ? "cuts a corner" : "runs into a wall";
}

static void check_moves(const struct maze_puzzle *puzzle, struct maze_path path,
                        struct maze_verdict *verdict)
{
    const struct maze *maze = puzzle->maze;
    size_t at = path.start = maze->ends.start;

    for (size_t i = 0; i < path.count; i++) {
        const unsigned direction = maze_path_move(&path, i);
        const char *why = obstacle(puzzle, at, direction);

        if (why != NULL) {
            maze_reject(verdict, "move %zu, %s from %s, %s", i + 1, maze_direction_name(direction),
                        maze_name_place(&maze->grid, at).text, why);
            return;
        }
        at = maze_move(&maze->grid, at, direction);
    }
    if (maze_is_goal(&maze->ends, at))
        maze_grade_path(puzzle, &path, verdict);
    else
        maze_reject(verdict, "it ends at %s, which is not the goal",
                    maze_name_place(&maze->grid, at).text);
}

static unsigned direction_to(const struct maze_grid *grid, size_t from, size_t to)
{
    unsigned direction = 0;

    while (direction < MAZE_DIRECTIONS && maze_move(grid, from, direction) != to)
        direction++;
    return direction;
}

/* Puts the moves between the positions into `path`, and counts them. False after a fault, which
 * leaves those before it. */
static bool find_moves(const struct maze *maze, const struct maze_listing *listing,
                       struct convention convention, struct maze_path *path,
                       struct maze_verdict *verdict)
{
    const struct maze_grid *grid = &maze->grid;
    size_t at = maze->ends.start;

    path->count = 0;
    for (size_t i = 0, count = listing->count / 2; i < count; i++) {
        const int64_t *pair = &listing->numbers[2 * (convention.backwards ? count - 1 - i : i)];
        const struct maze_point cell = {
            (size_t)pair[convention.column_first] - (size_t)convention.origin,
            (size_t)pair[!convention.column_first] - (size_t)convention.origin};

        if (!is_on_grid(grid, cell))
            return maze_reject(verdict,
                               "position %zu, %" PRId64 ",%" PRId64 ", is outside the maze", i + 1,
                               pair[0], pair[1]);

        const size_t next = maze_cell_at(grid, cell.row, cell.col);
        const unsigned direction = direction_to(grid, at, next);
        if (i == 0 && next != at)
            return maze_reject(verdict, "it begins at %s, but the start is %s",
                               maze_name_place(grid, next).text, maze_name_place(grid, at).text);
        if (i > 0 && direction == MAZE_DIRECTIONS)
            return maze_reject(verdict, "position %zu, %s, is not next to %s", i + 1,
                               maze_name_place(grid, next).text, maze_name_place(grid, at).text);
        if (i > 0)
            maze_path_put(path, path->count++, direction);
        at = next;
    }
    return true;
}

static bool is_walkable(const struct maze_puzzle *puzzle, const struct maze_path *path)
{
    size_t at = puzzle->maze->ends.start;

    for (size_t i = 0; i < path->count; i++) {
        if (obstacle(puzzle, at, maze_path_move(path, i)) != NULL)
            return false;
        at = maze_move(&puzzle->maze->grid, at, maze_path_move(path, i));
    }
    return true;
}

static bool check_positions(const struct maze_puzzle *puzzle, const struct maze_listing *listing,
                            struct maze_verdict *verdict)
{
    struct maze_path path = {0};

    if (!maze_path_resize(&path, listing->count / 2))
        return false;
    memset(path.moves, 0, path.capacity);
    if (find_moves(puzzle->maze, listing, conventions[0], &path, verdict) ||
        !is_walkable(puzzle, &path))
        check_moves(puzzle, path, verdict);
    for (size_t i = 1; i < COUNT(conventions) && verdict->grade == MAZE_WRONG; i++) {
        struct maze_verdict other;

        if (find_moves(puzzle->maze, listing, conventions[i], &path, &other))
            check_moves(puzzle, path, &other);
        if (other.grade != MAZE_WRONG) {
            error_append(&verdict->fault, "; %s it would be a path", conventions[i].name);
            break;
        }
    }
    maze_path_free(&path);
    return true;
}

bool maze_check_listing(const struct maze_puzzle *puzzle, const struct maze_listing *listing,
                        struct maze_verdict *verdict)
{
    *verdict = (struct maze_verdict){.grade = MAZE_SHORTEST};
    if (listing->failed)
        return false;
    if (listing->count > 0 && listing->moves.count > 0)
        maze_reject(verdict, "it mixes moves and positions");
    else if (listing->count > 0)
        return check_positions(puzzle, listing, verdict);
    else if (listing->moves.count > 0)
        check_moves(puzzle, listing->moves, verdict);
    else if (!listing->says_none)
        maze_reject(verdict, "the answer is empty");
    else if (puzzle->has_path)
        maze_reject(verdict, "it says that there is no path, but there is one");
    return true;
}
