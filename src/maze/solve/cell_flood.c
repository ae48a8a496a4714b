/* Breadth-first search from cell to cell, which waits mostly for memory. So for its length the grid
 * is folded, and a step touches one word: the four bits of a cell and the gap to its left become
 * the cell's `doors`, a bit for each open side. Visiting a cell shuts all but the door back. */
#include "maze/solve/cell_flood.h"

#include "maze/solve/queue.h"

enum {
    DOOR_BITS = MAZE_QUEUE_SIDES,
    ALL_DOORS = (1 << DOOR_BITS) - 1,
    LEFT_DOOR = 1 << MAZE_LEFT / 2
};
enum { CELLS_PER_WORD = MAZE_SQUARES_PER_WORD / 2 };

static const uint64_t each_square = 0x5555555555555555, each_cell = 0x1111111111111111;

static bool is_cell(const struct maze_grid *grid, size_t at)
{
    const struct maze_point point = maze_point_of(grid, at);
    return point.row % 2 == 1 && point.col % 2 == 1;
}

static uint64_t *row_words(const struct maze_grid *grid, size_t row)
{
    return &grid->words[maze_at(grid, row, 0) / MAZE_SQUARES_PER_WORD];
}

bool maze_runs_between_cells(const struct maze_grid *grid, size_t start, size_t goal)
{
    if (!is_cell(grid, start) || !is_cell(grid, goal))
        return false;
    for (size_t row = 0; row < grid->rows; row += 2) {
        const uint64_t *words = row_words(grid, row);
        uint64_t open = 0;

        for (size_t i = 0; i < grid->stride / MAZE_SQUARES_PER_WORD; i++)
            open |= words[i];
        if ((open & each_cell) != 0)
            return false;
    }
    return true;
}

/* A row of cells is saved in the row above it, in the bits that marks would use. */
static void fold(struct maze_grid *grid)
{
    const size_t count = grid->stride / MAZE_SQUARES_PER_WORD;

    for (size_t row = 1; row < grid->rows; row += 2) {
        uint64_t *cells = row_words(grid, row), *above = cells - count;
        const uint64_t *below = cells + count;

        for (size_t i = 0; i < count; i++) {
            const uint64_t word = cells[i], next = i + 1 < count ? cells[i + 1] : 0;
            const uint64_t doors = (above[i] >> 2 & each_cell) |
                                   ((word >> 4 | next << 60) & each_cell) << 1 |
                                   (below[i] & each_cell << 2) | (word & each_cell) << 3;

            cells[i] = doors & (word >> 2 & each_cell) * ALL_DOORS;
            above[i] |= word << 1;
        }
        cells[0] &= ~(uint64_t)LEFT_DOOR; /* It would lead into the row above. */
    }
}

static void unfold(struct maze_grid *grid)
{
    const size_t count = grid->stride / MAZE_SQUARES_PER_WORD;

    for (size_t row = 1; row < grid->rows; row += 2) {
        uint64_t *cells = row_words(grid, row), *above = cells - count;

        for (size_t i = 0; i < count; i++) {
            cells[i] = above[i] >> 1 & each_square;
            above[i] &= each_square;
        }
    }
}

/* Cells are numbered by half their places, so a leap of two squares adds the offset of one. */
static size_t leap(const struct maze_grid *grid, unsigned side)
{
    return maze_offset(grid, 2 * side);
}

static ALWAYS_INLINE unsigned shift_of(size_t cell)
{
    return cell % CELLS_PER_WORD * DOOR_BITS;
}

/* Runs until the queue is empty or full, or has `goal` at its head. An entry is a cell, and below
 * it the door that it is entered by. */
static void spread(struct maze_queue *queue, uint64_t *words, size_t goal)
{
    const uint64_t *const limit = maze_queue_limit(queue);
    uint64_t *head = queue->entries + queue->head, *tail = queue->entries + queue->tail;

    for (; head < tail && tail < limit && *head >> DOOR_BITS != goal; head++) {
        const uint64_t entry = *head, back = entry & ALL_DOORS;
        const size_t cell = entry >> DOOR_BITS;
        const uint64_t word = words[cell / CELLS_PER_WORD];
        const uint64_t onward = (word >> shift_of(cell) & ALL_DOORS) ^ back;

        if (UNLIKELY((onward & back) != 0)) /* A wall, or visited by another way. */
            continue;
        words[cell / CELLS_PER_WORD] = word ^ onward << shift_of(cell);
        tail = maze_queue_add(queue, tail, entry - back, onward);
    }
    queue->head = (size_t)(head - queue->entries);
    queue->tail = (size_t)(tail - queue->entries);
}

static enum maze_outcome walk_back(const struct maze_grid *grid, uint64_t arrival, size_t start,
                                   struct maze_path *path)
{
    const size_t leaps[] = {leap(grid, 0), leap(grid, 1), leap(grid, 2), leap(grid, 3)};
    const size_t moves_per_leap = 2 / grid->step;
    uint64_t back = arrival;

    path->start = start;
    path->count = 0;
    for (size_t cell = arrival >> DOOR_BITS; cell != start / 2;) {
        const unsigned side = (unsigned)__builtin_ctzll(back);

        for (size_t i = 0; i < moves_per_leap; i++)
            if (!maze_path_extend(path, maze_opposite(2 * side)))
                return MAZE_FAILED;
        cell += leaps[side];
        back = grid->words[cell / CELLS_PER_WORD] >> shift_of(cell);
    }
    maze_path_reverse(path);
    return MAZE_FOUND;
}

static enum maze_outcome search(struct maze_queue *queue, struct maze_grid *grid, size_t start,
                                size_t goal, struct maze_path *path)
{
    uint64_t steps[MAZE_QUEUE_SIDES];

    for (unsigned side = 0; side < MAZE_QUEUE_SIDES; side++)
        steps[side] = ((uint64_t)(ptrdiff_t)leap(grid, side) << DOOR_BITS) + (1U << (side ^ 2));
    for (bool ok = maze_queue_init(queue, steps, (uint64_t)(start / 2) << DOOR_BITS); ok;
         ok = maze_queue_make_room(queue)) {
        spread(queue, grid->words, goal / 2);
        if (queue->head == queue->tail)
            return MAZE_NO_PATH;
        if (queue->entries[queue->head] >> DOOR_BITS == goal / 2)
            return walk_back(grid, queue->entries[queue->head], start, path);
    }
    return MAZE_FAILED;
}

enum maze_outcome maze_flood_cells(struct maze_grid *grid, size_t start, size_t goal,
                                   struct maze_path *path)
{
    struct maze_queue queue;

    fold(grid);
    const enum maze_outcome outcome = search(&queue, grid, start, goal, path);
    unfold(grid);
    maze_queue_free(&queue);
    return outcome;
}
