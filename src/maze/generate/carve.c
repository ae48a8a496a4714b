#include "maze/generate/carve.h"

#include "base/memory.h"

enum side { UP, RIGHT, DOWN, LEFT, SIDES };

/* A generator's notes on a cell. SIDE_BITS hold the side that leads back, or on. */
enum { VISITED = 4, LISTED = 8, SIDE_SHIFT = 4, SIDE_BITS = 3 << SIDE_SHIFT };

struct field {
    uint8_t *cells;
    uint32_t rows, cols, count;
    struct random *random;
};

static uint32_t pick(const struct field *field, size_t bound)
{
    return (uint32_t)random_below(field->random, bound);
}

static uint32_t beyond(const struct field *field, uint32_t cell, enum side side)
{
    const uint32_t offsets[SIDES] = {0 - field->cols, 1, field->cols, UINT32_MAX};
    return cell + offsets[side];
}

/* Opens a wall, and returns the cell behind it. */
static uint32_t open_wall(const struct field *field, uint32_t cell, enum side side)
{
    const uint32_t next = beyond(field, cell, side);

    field->cells[MIN(cell, next)] |= side == UP || side == DOWN ? MAZE_OPEN_DOWN : MAZE_OPEN_RIGHT;
    return next;
}

/* Lists the sides with a neighbour whose notes, under `mask`, are `wanted`. */
static size_t list_sides(const struct field *field, uint32_t cell, unsigned mask, unsigned wanted,
                         enum side sides[SIDES])
{
    const uint32_t col = cell % field->cols;
    const bool inside[SIDES] = {cell >= field->cols, col + 1 < field->cols,
                                cell<field->count - field->cols, col> 0};
    size_t count = 0;

    for (enum side side = UP; side < SIDES; side++) {
        sides[count] = side;
        count += inside[side] && (field->cells[beyond(field, cell, side)] & mask) == wanted;
    }
    return count;
}

static bool pick_side(const struct field *field, uint32_t cell, unsigned mask, unsigned wanted,
                      enum side *side)
{
    enum side sides[SIDES];
    const size_t count = list_sides(field, cell, mask, wanted, sides);

    *side = sides[count > 1 ? pick(field, count) : 0];
    return count > 0;
}

static void note_side(const struct field *field, uint32_t cell, enum side side)
{
    field->cells[cell] =
        (uint8_t)((field->cells[cell] & ~(unsigned)SIDE_BITS) | side << SIDE_SHIFT);
}

static enum side noted_side(const struct field *field, uint32_t cell)
{
    return (field->cells[cell] & SIDE_BITS) >> SIDE_SHIFT;
}

static uint32_t visit(const struct field *field, uint32_t cell)
{
    field->cells[cell] |= VISITED;
    return cell;
}

static void backtracker(const struct field *field)
{
    const uint32_t first = visit(field, pick(field, field->count));
    enum side side;

    for (uint32_t cell = first;;) {
        if (pick_side(field, cell, VISITED, 0, &side)) {
            cell = visit(field, open_wall(field, cell, side));
            note_side(field, cell, (side + 2) % SIDES);
        } else if (cell != first) {
            cell = beyond(field, cell, noted_side(field, cell));
        } else {
            return;
        }
    }
}

static void aldous_broder(const struct field *field)
{
    uint32_t cell = visit(field, pick(field, field->count));
    enum side side;

    for (uint32_t left = field->count - 1; left > 0; cell = beyond(field, cell, side)) {
        pick_side(field, cell, 0, 0, &side);
        if (!(field->cells[beyond(field, cell, side)] & VISITED)) {
            visit(field, open_wall(field, cell, side));
            left--;
        }
    }
}

/* Noting only the last way out of each cell erases the loops of the walk. */
static void wilson(const struct field *field)
{
    enum side side;

    visit(field, pick(field, field->count));
    for (uint32_t first = 0; first < field->count; first++) {
        for (uint32_t cell = first; !(field->cells[cell] & VISITED);
             cell = beyond(field, cell, side)) {
            pick_side(field, cell, 0, 0, &side);
            note_side(field, cell, side);
        }
        for (uint32_t cell = first; !(field->cells[cell] & VISITED);)
            cell = open_wall(field, visit(field, cell), noted_side(field, cell));
    }
}

/* The first walk starts in the corner, so the first unvisited cell always borders on the maze. */
static void hunt_and_kill(const struct field *field)
{
    enum side side;

    for (uint32_t first = 0; first < field->count; first++) {
        if (field->cells[first] & VISITED)
            continue;
        if (pick_side(field, first, VISITED, VISITED, &side))
            open_wall(field, first, side);
        for (uint32_t cell = visit(field, first); pick_side(field, cell, VISITED, 0, &side);)
            cell = visit(field, open_wall(field, cell, side));
    }
}

static void prim(const struct field *field, uint32_t *frontier)
{
    size_t count = 1;
    enum side side, sides[SIDES];

    frontier[0] = pick(field, field->count);
    while (count > 0) {
        const uint32_t index = pick(field, count), cell = visit(field, frontier[index]);

        frontier[index] = frontier[--count];
        if (pick_side(field, cell, VISITED, VISITED, &side))
            open_wall(field, cell, side);
        for (size_t i = list_sides(field, cell, VISITED | LISTED, 0, sides); i-- > 0;) {
            frontier[count] = beyond(field, cell, sides[i]);
            field->cells[frontier[count++]] |= LISTED;
        }
    }
}

/* Grows from the newest cell half the time, and else from any. */
static void growing_tree(const struct field *field, uint32_t *active)
{
    size_t count = 1;
    enum side side;

    active[0] = visit(field, pick(field, field->count));
    while (count > 0) {
        const size_t index = pick(field, 2) ? count - 1 : pick(field, count);

        if (pick_side(field, active[index], VISITED, 0, &side))
            active[count++] = visit(field, open_wall(field, active[index], side));
        else
            active[index] = active[--count];
    }
}

static uint32_t find_root(uint32_t *parents, uint32_t cell)
{
    while (parents[cell] != cell)
        cell = parents[cell] = parents[parents[cell]];
    return cell;
}

/* A wall is twice its cell, plus 1 for the one below it. */
static void kruskal(const struct field *field, uint32_t *parents, uint32_t *walls)
{
    size_t count = 0;

    for (uint32_t cell = 0, col = 0; cell < field->count; cell++) {
        parents[cell] = cell;
        col = col + 1 < field->cols ? col + 1 : 0;
        if (col > 0)
            walls[count++] = 2 * cell;
        if (cell < field->count - field->cols)
            walls[count++] = 2 * cell + 1;
    }
    for (size_t i = 1; i < count; i++) {
        const uint32_t other = pick(field, i + 1), wall = walls[i];
        walls[i] = walls[other];
        walls[other] = wall;
    }
    for (size_t i = 0; i < count; i++) {
        const uint32_t cell = walls[i] / 2;
        const enum side side = walls[i] % 2 ? DOWN : RIGHT;
        const uint32_t one = find_root(parents, cell);
        const uint32_t other = find_root(parents, beyond(field, cell, side));

        if (one != other) {
            parents[MAX(one, other)] = MIN(one, other);
            open_wall(field, cell, side);
        }
    }
}

struct chamber {
    uint32_t corner, rows, cols;
};

/* Only the door in each dividing wall is carved, since the cells start closed. Taking the smaller
 * part first keeps the stack within the logarithm of the size. */
static void division(const struct field *field)
{
    struct chamber stack[40] = {{0, field->rows, field->cols}};

    for (size_t depth = 1; depth > 0;) {
        struct chamber one = stack[--depth], other = one;

        if (one.rows == 1 && one.cols == 1)
            continue;
        if (one.rows == one.cols ? pick(field, 2) : one.rows > one.cols) {
            one.rows = 1 + pick(field, one.rows - 1);
            other.rows -= one.rows;
            other.corner += one.rows * field->cols;
            open_wall(field, other.corner + pick(field, one.cols), UP);
        } else {
            one.cols = 1 + pick(field, one.cols - 1);
            other.cols -= one.cols;
            other.corner += one.cols;
            open_wall(field, other.corner + pick(field, one.rows) * field->cols, LEFT);
        }

        const bool one_is_smaller = one.rows * one.cols < other.rows * other.cols;
        stack[depth++] = one_is_smaller ? other : one;
        stack[depth++] = one_is_smaller ? one : other;
    }
}

static bool carve_with_lists(const struct field *field, enum maze_generator generator)
{
    const size_t bytes = (generator == MAZE_GEN_KRUSKAL ? 3 : 1) * sizeof(uint32_t) * field->count;
    uint32_t *list = pages_alloc_huge(bytes);

    if (list == NULL)
        return false;
    if (generator == MAZE_GEN_KRUSKAL)
        kruskal(field, list, list + field->count);
    else if (generator == MAZE_GEN_PRIM)
        prim(field, list);
    else
        growing_tree(field, list);
    pages_free(list, bytes);
    return true;
}

bool maze_carve(const struct maze_plan *plan, uint8_t *cells, struct random *random)
{
    static void (*const in_place[MAZE_GENERATORS])(const struct field *field) = {
        [MAZE_GEN_BACKTRACKER] = backtracker,     [MAZE_GEN_WILSON] = wilson,
        [MAZE_GEN_ALDOUS_BRODER] = aldous_broder, [MAZE_GEN_HUNT_AND_KILL] = hunt_and_kill,
        [MAZE_GEN_DIVISION] = division,
    };
    const struct field field = {cells, (uint32_t)plan->rows, (uint32_t)plan->cols,
                                (uint32_t)(plan->rows * plan->cols), random};

    if (in_place[plan->generator] == NULL)
        return carve_with_lists(&field, plan->generator);
    in_place[plan->generator](&field);
    return true;
}
