#include "maze/check/overlay.h"

#include "maze/check/marks.h"
#include "maze/picture/picture.h"

/* With more changed walls than this that no path explains, it is another maze. */
enum { SLIPS_MAX = 4 };

struct overlay {
    const struct maze_grid *puzzle;
    const struct maze *answer;
    bool by_squares; /* The grids match square for square; else cell for cell. */
};

static bool has_same_squares(const struct maze_grid *one, const struct maze_grid *other)
{
    return one->rows == other->rows && one->cols == other->cols;
}

bool maze_fits_puzzle(const struct maze_puzzle *puzzle, const struct maze *answer)
{
    const struct maze_point one = maze_extent(&puzzle->maze->grid),
                            other = maze_extent(&answer->grid);

    return has_same_squares(&puzzle->maze->grid, &answer->grid) ||
           (one.row == other.row && one.col == other.col);
}

static size_t place_in_answer(const struct overlay *overlay, size_t at)
{
    const struct maze_point cell = maze_cell_of(overlay->puzzle, at);

    return overlay->by_squares ? at : maze_cell_at(&overlay->answer->grid, cell.row, cell.col);
}

/* Blocks have squares where thin walls have only gaps, and no mark shows in those. */
static enum maze_square mark_at(const struct overlay *overlay, size_t at)
{
    const struct maze *answer = overlay->answer;
    const struct maze_point point = maze_point_of(overlay->puzzle, at);

    if (overlay->by_squares && answer->grid.step > overlay->puzzle->step &&
        (point.row % 2 == 0 || point.col % 2 == 0))
        return maze_is_open(&answer->grid, at) ? MAZE_FLOOR : MAZE_WALL;
    if (answer->trail.words == NULL)
        return MAZE_WALL;

    const enum maze_square mark = maze_get(&answer->trail, place_in_answer(overlay, at));
    return mark == MAZE_TRIED ? MAZE_WALL : mark;
}

struct changes {
    struct maze_verdict *verdict;
    size_t count; /* Of those that are not under a mark. */
};

static void compare_square(const struct overlay *overlay, size_t at, struct changes *changes)
{
    const struct maze_grid *puzzle = overlay->puzzle, *answer = &overlay->answer->grid;
    const bool is_open = maze_is_open(puzzle, at), is_marked = mark_at(overlay, at) == MAZE_PATH;

    if (is_open == maze_is_open(answer, place_in_answer(overlay, at)))
        return;
    changes->count += !is_marked;
    if (changes->verdict->grade != MAZE_WRONG)
        maze_reject(changes->verdict, "%s at %s",
                    is_open     ? "a wall was added"
                    : is_marked ? "the path goes through the wall"
                                : "a wall was removed",
                    maze_name_place(puzzle, at).text);
}

static void compare_side(const struct overlay *overlay, size_t at, unsigned direction,
                         struct changes *changes)
{
    static const char *const sides[] = {"above", "right of", "below", "left of"};
    const struct maze_grid *puzzle = overlay->puzzle, *answer = &overlay->answer->grid;
    const size_t own = place_in_answer(overlay, at);
    const bool is_open = maze_is_open(puzzle, at + maze_offset(puzzle, direction));

    if (!maze_is_open(puzzle, at) || !maze_is_open(answer, own) ||
        is_open == maze_is_open(answer, own + maze_offset(answer, direction)))
        return;
    changes->count++;
    if (changes->verdict->grade != MAZE_WRONG)
        maze_reject(changes->verdict, "a wall was %s %s %s", is_open ? "added" : "removed",
                    sides[direction / 2], maze_name_place(puzzle, at).text);
}

/* Copies the marks while it compares the walls. */
static void compare(const struct overlay *overlay, struct maze_grid *marks,
                    struct maze_verdict *verdict)
{
    const struct maze_point extent = maze_extent(overlay->puzzle);
    const bool has_sides = overlay->puzzle->step > 1 || !overlay->by_squares;
    struct changes changes = {verdict, 0};

    for (size_t row = 0; row < extent.row; row++) {
        for (size_t col = 0; col < extent.col; col++) {
            const size_t at = maze_cell_at(overlay->puzzle, row, col);

            compare_square(overlay, at, &changes);
            for (unsigned direction = 0; has_sides && direction < MAZE_DIRECTIONS; direction += 2)
                if ((direction != MAZE_UP || row == 0) && (direction != MAZE_LEFT || col == 0))
                    compare_side(overlay, at, direction, &changes);
            if (maze_is_open(overlay->puzzle, at))
                maze_set(marks, at, mark_at(overlay, at));
        }
    }
    verdict->is_other_maze = changes.count > SLIPS_MAX;
    if (verdict->is_other_maze)
        error_prefix(&verdict->fault,
                     "it is another maze, with %zu walls changed: ", changes.count);
}

/* In Netpbm a path is a line of single pixels. */
static bool is_drawn_by_pen(const struct maze *puzzle, const struct maze *answer)
{
    return puzzle->picture != NULL && puzzle->grid.step == 1 && answer->picture != NULL &&
           !answer->picture->is_netpbm;
}

bool maze_check_drawing(const struct maze_puzzle *puzzle, const struct maze *answer,
                        struct maze_verdict *verdict)
{
    const struct maze_grid *grid = &puzzle->maze->grid;
    const struct overlay overlay = {grid, answer, has_same_squares(grid, &answer->grid)};
    struct maze_grid marks;
    struct error err;

    *verdict = (struct maze_verdict){.is_other_maze = !maze_fits_puzzle(puzzle, answer)};
    if (verdict->is_other_maze) {
        maze_reject(verdict, "it is another maze, with %zu rows of %zu and not %zu of %zu",
                    maze_extent(&answer->grid).row, maze_extent(&answer->grid).col,
                    maze_extent(grid).row, maze_extent(grid).col);
        return true;
    }
    if (!maze_grid_init(&marks, grid->rows, grid->cols, grid->step, &err))
        return false;
    compare(&overlay, &marks, verdict);

    const bool ok =
        verdict->grade == MAZE_WRONG ||
        maze_check_marks(puzzle, &marks, is_drawn_by_pen(puzzle->maze, answer), verdict);
    maze_grid_free(&marks);
    return ok;
}
