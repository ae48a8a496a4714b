#include "maze/ends/stated.h"

#include <inttypes.h>

#include "maze/ends/ends.h"
#include "maze/ends/marks.h"

/* A way of counting. */
struct convention {
    bool x_first;
    unsigned base;
    bool in_cells; /* Of a maze that is drawn in blocks. */
};

enum { CONVENTIONS = 4 };

bool maze_is_size_of(struct maze_pair size, struct maze_point extent)
{
    return (size.first == extent.row && size.second == extent.col) ||
           (size.first == extent.col && size.second == extent.row);
}

static struct maze_point extent_in_cells(const struct maze_grid *grid)
{
    return (struct maze_point){grid->rows / 2, grid->cols / 2};
}

static bool counts_cells(const struct maze_stated_ends *stated, const struct maze_grid *grid)
{
    return grid->step == 1 && stated->size.first > 0 &&
           maze_is_size_of(stated->size, extent_in_cells(grid));
}

/* Of two bare pairs, the first may be the size, and then the second is the start. */
static struct maze_stated_ends without_size(const struct maze_stated_ends *stated,
                                            const struct maze_grid *grid)
{
    struct maze_stated_ends ends = *stated;

    if (!ends.is_named && ends.size.first == 0 && ends.count == 2 &&
        maze_is_size_of(ends.pairs[0], maze_extent(grid))) {
        ends.pairs[0] = ends.pairs[1];
        ends.count = 1;
    }
    return ends;
}

bool maze_stated_ends_are_sure(const struct maze_stated_ends *stated, const struct maze_grid *grid)
{
    return stated->count > 0 &&
           (stated->is_named || maze_is_size_of(stated->size, maze_extent(grid)) ||
            counts_cells(stated, grid));
}

static enum maze_axes axes_of(const struct maze_stated_ends *stated, const struct maze_grid *grid)
{
    const struct maze_point extent =
        counts_cells(stated, grid) ? extent_in_cells(grid) : maze_extent(grid);

    if (stated->axes != MAZE_ANY_AXES || extent.row == extent.col ||
        !maze_is_size_of(stated->size, extent))
        return stated->axes;
    return stated->size.first == extent.row ? MAZE_ROW_FIRST : MAZE_X_FIRST;
}

/* The likeliest first. An order that is known counts for more than counting from 0. */
static struct convention convention_of(const struct maze_stated_ends *stated,
                                       const struct maze_grid *grid, unsigned rank)
{
    const enum maze_axes axes = axes_of(stated, grid);
    const bool in_cells = counts_cells(stated, grid);

    if (axes == MAZE_ANY_AXES)
        return (struct convention){rank % 2 == 1, rank / 2, in_cells};
    return (struct convention){(axes == MAZE_X_FIRST) == (rank < 2), rank % 2, in_cells};
}

/* MAZE_NOWHERE if it is off the grid. */
static size_t place_of(struct maze_pair pair, struct convention way, const struct maze_grid *grid)
{
    const struct maze_point extent = way.in_cells ? extent_in_cells(grid) : maze_extent(grid);
    const uint64_t row = (way.x_first ? pair.second : pair.first) - way.base;
    const uint64_t col = (way.x_first ? pair.first : pair.second) - way.base;

    if (row >= extent.row || col >= extent.col)
        return MAZE_NOWHERE;
    return way.in_cells ? maze_at(grid, 2 * row + 1, 2 * col + 1) : maze_cell_at(grid, row, col);
}

/* The index of the first pair that is not on floor, or else their count. */
static size_t first_misfit(const struct maze_stated_ends *stated, struct convention way,
                           const struct maze_grid *grid)
{
    size_t index = 0;

    for (; index < stated->count; index++) {
        const size_t at = place_of(stated->pairs[index], way, grid);

        if (at == MAZE_NOWHERE || !maze_is_open(grid, at))
            break;
    }
    return index;
}

static bool may_count_from_one(const struct maze_stated_ends *stated, struct convention way,
                               const struct maze_grid *grid)
{
    way.base = 0;
    for (size_t i = 0; i < stated->count; i++)
        if (place_of(stated->pairs[i], way, grid) == MAZE_NOWHERE)
            return true;
    return !stated->counts_from_zero;
}

/* The first convention from `rank` on that fits, or else CONVENTIONS. */
static unsigned next_fit(const struct maze_stated_ends *stated, const struct maze_grid *grid,
                         unsigned rank)
{
    for (; rank < CONVENTIONS; rank++) {
        const struct convention way = convention_of(stated, grid, rank);

        if ((way.base == 0 || may_count_from_one(stated, way, grid)) &&
            first_misfit(stated, way, grid) == stated->count)
            break;
    }
    return rank;
}

static void locate(const struct maze_stated_ends *stated, struct convention way,
                   const struct maze_grid *grid, size_t *start, size_t *goal)
{
    const size_t first_goal = stated->has_start;

    *start = stated->has_start ? place_of(stated->pairs[0], way, grid) : MAZE_NOWHERE;
    *goal =
        first_goal < stated->count ? place_of(stated->pairs[first_goal], way, grid) : MAZE_NOWHERE;
}

bool maze_locate_stated_ends(const struct maze_stated_ends *stated, const struct maze_grid *grid,
                             size_t *start, size_t *goal)
{
    const struct maze_stated_ends ends = without_size(stated, grid);
    const unsigned rank = next_fit(&ends, grid, 0);

    if (ends.count == 0 || rank == CONVENTIONS)
        return false;
    locate(&ends, convention_of(&ends, grid, rank), grid, start, goal);
    return true;
}

static const char *name_of(struct convention way)
{
    static const char *const names[2][2] = {{"row, column from 0", "row, column from 1"},
                                            {"x, y from 0", "x, y from 1"}};
    return names[way.x_first][way.base];
}

static bool ends_differ(struct maze *maze, const struct maze_stated_ends *stated,
                        struct convention one, struct convention other, bool *differ,
                        struct error *err)
{
    size_t starts[2], goals[2], steps[2];

    locate(stated, one, &maze->grid, &starts[0], &goals[0]);
    locate(stated, other, &maze->grid, &starts[1], &goals[1]);
    *differ = starts[0] != starts[1] || goals[0] != goals[1];
    if (!*differ || starts[0] == MAZE_NOWHERE || stated->count != 2) {
        if (*differ)
            maze_doubt(maze, "read the ends as %s, though %s fits too (--from, --to)", name_of(one),
                       name_of(other));
        return true;
    }
    for (size_t i = 0; i < 2; i++)
        if (!maze_count_steps(&maze->grid, starts[i], goals[i], &steps[i]))
            return error_no_memory(err);
    *differ = steps[0] != steps[1];
    if (*differ)
        maze_doubt(maze, "read the ends as %s; as %s, %s (--from, --to)", name_of(one),
                   name_of(other), maze_length_phrase(steps[1]).text);
    return true;
}

static bool doubt_convention(struct maze *maze, const struct maze_stated_ends *stated,
                             unsigned rank, struct error *err)
{
    const struct maze_grid *grid = &maze->grid;
    const struct convention way = convention_of(stated, grid, rank);
    const unsigned rivals = axes_of(stated, grid) == MAZE_ANY_AXES ? CONVENTIONS : 2;
    bool differ = false;

    if (!maze_stated_ends_are_sure(stated, grid) || rank >= rivals || way.in_cells ||
        (way.base == 1 && stated->counts_from_zero)) {
        maze_doubt(maze, "took the numbers on line %zu for ends, as %s%s (--from, --to)",
                   stated->line, name_of(way), way.in_cells ? " in cells" : "");
        return true;
    }
    while (!differ && (rank = next_fit(stated, grid, rank + 1)) < rivals)
        if (!ends_differ(maze, stated, way, convention_of(stated, grid, rank), &differ, err))
            return false;
    return true;
}

/* The first convention that puts every end on a mark, or else CONVENTIONS. */
static unsigned fit_on_marks(const struct maze *maze, const struct maze_stated_ends *stated)
{
    unsigned rank = next_fit(stated, &maze->grid, 0);

    for (; rank < CONVENTIONS; rank = next_fit(stated, &maze->grid, rank + 1)) {
        const struct convention way = convention_of(stated, &maze->grid, rank);
        size_t marked = 0;

        for (size_t i = 0; i < stated->count; i++)
            marked += maze_is_marked(maze, place_of(stated->pairs[i], way, &maze->grid));
        if (marked == stated->count)
            break;
    }
    return rank;
}

bool maze_take_stated_ends(struct maze *maze, const struct maze_stated_ends *stated,
                           struct error *err)
{
    const struct maze_stated_ends ends = without_size(stated, &maze->grid);
    const bool wants_start = ends.has_start && !maze_has_start(maze);
    const bool wants_goals = ends.count > ends.has_start && !maze_has_goal(maze);
    const unsigned on_marks = fit_on_marks(maze, &ends);
    const unsigned rank = on_marks < CONVENTIONS ? on_marks : next_fit(&ends, &maze->grid, 0);

    if (rank == CONVENTIONS || (!wants_start && !wants_goals))
        return true;

    const struct convention way = convention_of(&ends, &maze->grid, rank);
    for (size_t i = 0; i < ends.count; i++) {
        const bool is_start = i == 0 && ends.has_start;
        const size_t at = place_of(ends.pairs[i], way, &maze->grid);

        if (!(is_start ? wants_start : wants_goals))
            continue;
        if (!maze_set_end(maze, is_start, at, MAZE_FROM_FILE, err))
            return false;
        if (maze_is_marked(maze, at))
            maze->drawing->roles[maze_symbol_of_place(maze, at)] = MAZE_IS_END;
    }
    return on_marks < CONVENTIONS || doubt_convention(maze, &ends, rank, err);
}

bool maze_report_stated_ends(struct maze *maze, const struct maze_stated_ends *stated,
                             struct error *err)
{
    const struct maze_grid *grid = &maze->grid;
    const bool is_settled =
        maze->start_source >= MAZE_FROM_MARK && maze->goal_source >= MAZE_FROM_MARK;

    if (is_settled || !maze_stated_ends_are_sure(stated, grid) ||
        next_fit(stated, grid, 0) < CONVENTIONS)
        return true;

    const struct convention way = convention_of(stated, grid, 0);
    const size_t index = first_misfit(stated, way, grid);
    const struct maze_pair pair = stated->pairs[index];
    const bool is_off = place_of(pair, way, grid) == MAZE_NOWHERE;
    error_format(err, stated->line, "the %s that the file states, %" PRIu64 ",%" PRIu64 ", is %s",
                 index == 0 && stated->has_start ? "start" : "goal", pair.first, pair.second,
                 is_off ? "off the grid" : "in a wall");
    if (stated->has_start && stated->count > 1 && !maze_has_start(maze) && !maze_has_goal(maze))
        return is_off ? maze_blame_unit(maze, err) : maze_blame_wall(maze, err);
    maze_doubt(maze, "%s (--from, --to)", err->text);
    return true;
}
