#ifndef MAZE_GENERATE_GENERATE_H
#define MAZE_GENERATE_GENERATE_H

#include "base/random.h"
#include "maze/generate/shape.h"

/* A cell is a byte of these. A wall belongs to the cell above it or on its left, so only the gates
 * in the top and the left border need the last two. */
enum maze_cell_bit {
    MAZE_OPEN_RIGHT = 1,
    MAZE_OPEN_DOWN = 2,
    MAZE_CELL_SOLID = 4, /* Outside the shape. */
    MAZE_CELL_START = 8,
    MAZE_CELL_GOAL = 16,
    MAZE_GATE_UP = 32,
    MAZE_GATE_LEFT = 64,
};

enum maze_end_rule { MAZE_ENDS_CORNERS, MAZE_ENDS_FARTHEST, MAZE_ENDS_RANDOM };

struct maze_field;
struct maze_row_maker;

/* It has either `carve` or `make_row`. */
struct maze_generator {
    const char *name;
    void (*carve)(const struct maze_field *field);
    void (*make_row)(const struct maze_row_maker *maker, uint8_t *row, bool is_last);
    unsigned scratch_words; /* That it needs for each cell, or by rows for each column. */
    bool takes_shape;
};

enum { MAZE_GENERATORS_MAX = 31 };

/* The default comes first. Ended by NULL. */
extern const struct maze_generator *const maze_generators[MAZE_GENERATORS_MAX + 1];

struct maze_plan {
    const struct maze_generator *generator;
    size_t rows, cols;
    double braid;                   /* The chance that a dead end is opened. */
    const struct maze_shape *shape; /* Of the same size; NULL for the whole rectangle. */
    enum maze_end_rule ends;
    bool gates; /* The ends are openings in the border, and not marked cells. */
};

/* Is handed the rows in order. Returns false to stop. */
struct maze_row_sink {
    bool (*take)(void *context, const uint8_t *cells);
    void *context;
};

/* Whether the size and the shape are possible with the rest of the plan. */
bool maze_check_plan(const struct maze_plan *plan, struct error *err);

/* A generator that works by rows needs memory for a row, if the ends are in the corners. All else
 * needs it for the whole maze. After a failure no row has been handed over. */
bool maze_generate(const struct maze_plan *plan, struct random *random, struct maze_row_sink sink,
                   struct error *err);

#endif
