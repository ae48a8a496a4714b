#ifndef MAZE_GRID_H
#define MAZE_GRID_H

#include <stdint.h>

#include "base/error.h"

#define MAZE_SQUARES_MAX ((uint64_t)1 << 34)
#define MAZE_NOWHERE SIZE_MAX

enum { MAZE_ROWS_MAX = 1 << 24, MAZE_SQUARES_PER_WORD = 32 };

enum maze_square { MAZE_WALL, MAZE_FLOOR, MAZE_TRIED, MAZE_PATH };

/* Clockwise, so that the odd ones are the diagonals. */
enum maze_direction {
    MAZE_UP = 0,
    MAZE_RIGHT = 2,
    MAZE_DOWN = 4,
    MAZE_LEFT = 6,
    MAZE_DIRECTIONS = 8,
};

/* Two bits a square, with walls all round. A place in it is one number, called `at`.
 *
 * A maze with thin walls has a `step` of 2: its cells lie on the odd rows and columns, with a
 * square for each wall and post between them, and a move goes from cell to cell. */
struct maze_grid {
    uint64_t *words;
    size_t rows, cols;
    size_t stride; /* Squares from one row to the next: whole words. */
    unsigned step;
};

struct maze_point {
    size_t row, col;
};

/* A growing list of places. */
struct maze_places {
    size_t *at;
    size_t count, capacity;
};

/* All walls. After a failure there is nothing to free. */
bool maze_grid_init(struct maze_grid *grid, size_t rows, size_t cols, unsigned step,
                    struct error *err);
bool maze_grid_copy(struct maze_grid *copy, const struct maze_grid *grid, struct error *err);
void maze_grid_free(struct maze_grid *grid);

bool maze_size_allowed(uint64_t rows, uint64_t cols, struct error *err);

/* Turns the marks of a search, MAZE_TRIED and MAZE_PATH, into `square`. */
void maze_grid_replace_marks(struct maze_grid *grid, enum maze_square square);

bool maze_places_add(struct maze_places *places, size_t at);
void maze_places_free(struct maze_places *places);

/* One more than the last place. */
static inline size_t maze_grid_size(const struct maze_grid *grid)
{
    return (grid->rows + 4) * grid->stride;
}

static inline size_t maze_at(const struct maze_grid *grid, size_t row, size_t col)
{
    return (row + 2) * grid->stride + col;
}

/* Whether a place means the same in both. */
static inline bool maze_grids_match(const struct maze_grid *one, const struct maze_grid *other)
{
    return one->rows == other->rows && one->cols == other->cols && one->step == other->step;
}

static inline struct maze_point maze_point_of(const struct maze_grid *grid, size_t at)
{
    return (struct maze_point){at / grid->stride - 2, at % grid->stride};
}

/* These three count as users do: in cells, where the walls are thin. */
static inline struct maze_point maze_extent(const struct maze_grid *grid)
{
    return (struct maze_point){grid->rows / grid->step, grid->cols / grid->step};
}

static inline size_t maze_cell_at(const struct maze_grid *grid, size_t row, size_t col)
{
    return maze_at(grid, (row + 1) * grid->step - 1, (col + 1) * grid->step - 1);
}

static inline struct maze_point maze_cell_of(const struct maze_grid *grid, size_t at)
{
    const struct maze_point point = maze_point_of(grid, at);
    return (struct maze_point){point.row / grid->step, point.col / grid->step};
}

static inline enum maze_square maze_get(const struct maze_grid *grid, size_t at)
{
    return grid->words[at / MAZE_SQUARES_PER_WORD] >> (at % MAZE_SQUARES_PER_WORD * 2) & 3;
}

static inline void maze_set(struct maze_grid *grid, size_t at, enum maze_square square)
{
    uint64_t *word = &grid->words[at / MAZE_SQUARES_PER_WORD];
    const size_t shift = at % MAZE_SQUARES_PER_WORD * 2;

    *word = (*word & ~((uint64_t)3 << shift)) | (uint64_t)square << shift;
}

static inline void maze_set_all(struct maze_grid *grid, const struct maze_places *places,
                                enum maze_square square)
{
    for (size_t i = 0; i < places->count; i++)
        maze_set(grid, places->at[i], square);
}

static inline bool maze_is_open(const struct maze_grid *grid, size_t at)
{
    return maze_get(grid, at) != MAZE_WALL;
}

static inline unsigned maze_turn(unsigned direction, unsigned eighths)
{
    return (direction + eighths) % MAZE_DIRECTIONS;
}

static inline unsigned maze_opposite(unsigned direction)
{
    return maze_turn(direction, 4);
}

static inline const char *maze_direction_name(unsigned direction)
{
    static const char *const names[MAZE_DIRECTIONS] = {"U", "UR", "R", "DR", "D", "DL", "L", "UL"};
    return names[direction];
}

/* What to add to a place to reach the next square. The sum wraps round for up and left. */
static inline size_t maze_offset(const struct maze_grid *grid, unsigned direction)
{
    static const ptrdiff_t down[] = {-1, -1, 0, 1, 1, 1, 0, -1},
                           right[] = {0, 1, 1, 1, 0, -1, -1, -1};
    return (size_t)down[direction] * grid->stride + (size_t)right[direction];
}

static inline size_t maze_move(const struct maze_grid *grid, size_t at, unsigned direction)
{
    return at + grid->step * maze_offset(grid, direction);
}

static inline bool maze_can_go_straight(const struct maze_grid *grid, size_t at, unsigned direction)
{
    return maze_is_open(grid, at + maze_offset(grid, direction)) &&
           maze_is_open(grid, maze_move(grid, at, direction));
}

/* A diagonal cuts no corner: both ways round it must be open. */
static inline bool maze_can_move(const struct maze_grid *grid, size_t at, unsigned direction)
{
    if (direction % 2 == 0)
        return maze_can_go_straight(grid, at, direction);

    const unsigned one = direction - 1, other = maze_turn(direction, 1);
    return maze_can_go_straight(grid, at, one) && maze_can_go_straight(grid, at, other) &&
           maze_can_go_straight(grid, maze_move(grid, at, one), other) &&
           maze_can_go_straight(grid, maze_move(grid, at, other), one);
}

static inline unsigned maze_count_exits(const struct maze_grid *grid, size_t at)
{
    unsigned exits = 0;

    for (unsigned direction = 0; direction < MAZE_DIRECTIONS; direction += 2)
        exits += maze_can_go_straight(grid, at, direction);
    return exits;
}

#endif
