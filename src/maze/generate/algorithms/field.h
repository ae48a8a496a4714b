/* What the generators work on. */
#ifndef MAZE_GENERATE_ALGORITHMS_FIELD_H
#define MAZE_GENERATE_ALGORITHMS_FIELD_H

#include "maze/generate/generate.h"

/* For a generator that works by rows. Each row starts closed. */
struct maze_row_maker {
    size_t cols;
    bool is_first;
    struct random *random;
    uint32_t *scratch; /* Kept from row to row. */
};

static inline bool maze_toss(const struct maze_row_maker *maker)
{
    return random_next(maker->random) >> 63;
}

/* All the cells, of which `part` is to be made a perfect maze. They start closed. */
struct maze_field {
    uint8_t *cells;
    uint32_t rows, cols, count;
    struct maze_part part;
    struct random *random;
    uint32_t *scratch;
};

enum maze_cell_side {
    MAZE_SIDE_UP,
    MAZE_SIDE_RIGHT,
    MAZE_SIDE_DOWN,
    MAZE_SIDE_LEFT,
    MAZE_CELL_SIDES
};

/* A generator's notes, in the bits of a cell that have no use yet. Those of the side say which
 * leads back, or on. */
enum {
    MAZE_NOTE_VISITED = 8,
    MAZE_NOTE_LISTED = 16,
    MAZE_NOTE_SIDE_SHIFT = 5,
    MAZE_NOTE_SIDE = 3 << MAZE_NOTE_SIDE_SHIFT,
    MAZE_NOTES = MAZE_NOTE_VISITED | MAZE_NOTE_LISTED | MAZE_NOTE_SIDE,
};

static inline uint32_t maze_pick(const struct maze_field *field, size_t bound)
{
    return (uint32_t)random_below(field->random, bound);
}

static inline uint32_t maze_pick_cell(const struct maze_field *field)
{
    return maze_part_cell(field->part, maze_pick(field, field->part.count));
}

static inline uint32_t maze_beyond(const struct maze_field *field, uint32_t cell,
                                   enum maze_cell_side side)
{
    const uint32_t offsets[MAZE_CELL_SIDES] = {0 - field->cols, 1, field->cols, UINT32_MAX};
    return cell + offsets[side];
}

static inline bool maze_has_neighbour(const struct maze_field *field, uint32_t cell,
                                      enum maze_cell_side side)
{
    const uint32_t col = cell % field->cols, last_row = field->count - field->cols;
    const bool has[MAZE_CELL_SIDES] = {cell >= field->cols, col + 1 < field->cols, cell < last_row,
                                       col != 0};
    return has[side];
}

static inline uint8_t maze_wall_bit(enum maze_cell_side side)
{
    return side == MAZE_SIDE_UP || side == MAZE_SIDE_DOWN ? MAZE_OPEN_DOWN : MAZE_OPEN_RIGHT;
}

/* Opens a wall, and returns the cell behind it. */
static inline uint32_t maze_open_wall(const struct maze_field *field, uint32_t cell,
                                      enum maze_cell_side side)
{
    const uint32_t next = maze_beyond(field, cell, side);

    field->cells[MIN(cell, next)] |= maze_wall_bit(side);
    return next;
}

/* Lists the sides with a neighbour in the shape whose notes, of those in `notes`, are `wanted`. */
static inline size_t maze_list_sides(const struct maze_field *field, uint32_t cell, unsigned notes,
                                     unsigned wanted, enum maze_cell_side sides[MAZE_CELL_SIDES])
{
    size_t count = 0;

    notes |= MAZE_CELL_SOLID;
#pragma GCC unroll 4
    for (enum maze_cell_side side = MAZE_SIDE_UP; side < MAZE_CELL_SIDES; side++) {
        sides[count] = side;
        count += maze_has_neighbour(field, cell, side) &&
                 (field->cells[maze_beyond(field, cell, side)] & notes) == wanted;
    }
    return count;
}

/* One of those at random. False if there is none. */
static inline bool maze_pick_side(const struct maze_field *field, uint32_t cell, unsigned notes,
                                  unsigned wanted, enum maze_cell_side *side)
{
    enum maze_cell_side sides[MAZE_CELL_SIDES];
    const size_t count = maze_list_sides(field, cell, notes, wanted, sides);

    *side = sides[count > 1 ? maze_pick(field, count) : 0];
    return count > 0;
}

static inline bool maze_pick_unvisited(const struct maze_field *field, uint32_t cell,
                                       enum maze_cell_side *side)
{
    return maze_pick_side(field, cell, MAZE_NOTE_VISITED, 0, side);
}

/* Opens the wall to a visited neighbour, if there is one. */
static inline void maze_join_visited(const struct maze_field *field, uint32_t cell)
{
    enum maze_cell_side side;

    if (maze_pick_side(field, cell, MAZE_NOTE_VISITED, MAZE_NOTE_VISITED, &side))
        maze_open_wall(field, cell, side);
}

static inline void maze_note_side(const struct maze_field *field, uint32_t cell,
                                  enum maze_cell_side side)
{
    field->cells[cell] =
        (uint8_t)((field->cells[cell] & ~(unsigned)MAZE_NOTE_SIDE) | side << MAZE_NOTE_SIDE_SHIFT);
}

static inline enum maze_cell_side maze_noted_side(const struct maze_field *field, uint32_t cell)
{
    return (field->cells[cell] & MAZE_NOTE_SIDE) >> MAZE_NOTE_SIDE_SHIFT;
}

static inline uint32_t maze_visit(const struct maze_field *field, uint32_t cell)
{
    field->cells[cell] |= MAZE_NOTE_VISITED;
    return cell;
}

static inline bool maze_is_visited(const struct maze_field *field, uint32_t cell)
{
    return field->cells[cell] & MAZE_NOTE_VISITED;
}

#endif
