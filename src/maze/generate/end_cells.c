#include "maze/generate/end_cells.h"

#include <stdlib.h>

/* The cells that an end may lie in: those of the part, or with gates those that have one. */
struct choice {
    const struct maze_field *field;
    struct maze_part cells;
    const enum maze_cell_side *sides; /* With gates, where each of the cells opens. */
};

struct pair {
    size_t start, goal; /* Indexes into the choice. */
};

static bool is_open(const struct maze_field *field, uint32_t cell, enum maze_cell_side side)
{
    return maze_has_neighbour(field, cell, side) &&
           field->cells[MIN(cell, maze_beyond(field, cell, side))] & maze_wall_bit(side);
}

/* The index of the choice that is farthest from the one at `from`, by breadth-first search. */
static size_t farthest_from(const struct choice *choice, size_t from, uint32_t *distances,
                            uint32_t *queue)
{
    const struct maze_field *field = choice->field;
    size_t farthest = (from + 1) % choice->cells.count;

    memset(distances, 0, field->count * sizeof *distances);
    queue[0] = maze_part_cell(choice->cells, from);
    distances[queue[0]] = 1;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        for (enum maze_cell_side side = MAZE_SIDE_UP; side < MAZE_CELL_SIDES; side++) {
            const uint32_t next = maze_beyond(field, queue[head], side);

            if (is_open(field, queue[head], side) && distances[next] == 0) {
                distances[next] = distances[queue[head]] + 1;
                queue[tail++] = next;
            }
        }
    }
    for (size_t i = 0; i < choice->cells.count; i++)
        if (distances[maze_part_cell(choice->cells, i)] >
            distances[maze_part_cell(choice->cells, farthest)])
            farthest = i;
    return farthest;
}

/* In a tree, what is farthest from anywhere is one of the two that are farthest apart. */
static bool choose_farthest(const struct choice *choice, struct pair *pair)
{
    const size_t count = choice->field->count;
    uint32_t *distances = malloc((count + choice->field->part.count) * sizeof *distances);

    if (distances == NULL)
        return false;
    pair->goal = farthest_from(choice, 0, distances, distances + count);
    pair->start = farthest_from(choice, pair->goal, distances, distances + count);
    free(distances);
    return true;
}

static struct pair choose_at_random(const struct choice *choice)
{
    const struct maze_part cells = choice->cells;
    struct pair pair = {maze_pick(choice->field, cells.count), 0};

    /* A cell has up to four gates, so more choices than that hold another cell. */
    do
        pair.goal = maze_pick(choice->field, cells.count);
    while (cells.count > MAZE_CELL_SIDES
               ? maze_part_cell(cells, pair.goal) == maze_part_cell(cells, pair.start)
               : cells.count > 1 && pair.goal == pair.start);
    return pair;
}

/* The first and the last in reading order. Of a corner's gates, the top or bottom one wins. */
static struct pair choose_corners(const struct choice *choice)
{
    const struct maze_part cells = choice->cells;
    struct pair pair = {0, cells.count - 1};

    for (size_t i = 0; cells.cells != NULL && i < cells.count; i++) {
        if (cells.cells[i] < cells.cells[pair.start])
            pair.start = i;
        if (cells.cells[i] > cells.cells[pair.goal])
            pair.goal = i;
    }
    return pair;
}

static bool choose(const struct choice *choice, enum maze_end_rule rule, struct pair *pair,
                   struct error *err)
{
    if (rule == MAZE_ENDS_FARTHEST)
        return choose_farthest(choice, pair) || error_no_memory(err);
    *pair = rule == MAZE_ENDS_RANDOM ? choose_at_random(choice) : choose_corners(choice);
    return true;
}

/* How far a cell is from the border on one side. */
static uint32_t depth_of(const struct maze_field *field, uint32_t cell, enum maze_cell_side side)
{
    const uint32_t row = cell / field->cols, col = cell % field->cols;
    const uint32_t depths[MAZE_CELL_SIDES] = {row, field->cols - 1 - col, field->rows - 1 - row,
                                              col};
    return depths[side];
}

static bool sees_border(const struct maze_field *field, uint32_t cell, enum maze_cell_side side)
{
    while (maze_has_neighbour(field, cell, side)) {
        cell = maze_beyond(field, cell, side);
        if (!(field->cells[cell] & MAZE_CELL_SOLID))
            return false;
    }
    return true;
}

/* Gates open from the outermost cells of each side, so that no two corridors cross. */
static uint32_t list_gates(const struct maze_field *field, uint32_t *cells,
                           enum maze_cell_side *sides)
{
    static const enum maze_cell_side order[] = {MAZE_SIDE_UP, MAZE_SIDE_LEFT, MAZE_SIDE_RIGHT,
                                                MAZE_SIDE_DOWN};
    uint32_t count = 0;

    for (const enum maze_cell_side *side = order; side < order + COUNT(order); side++) {
        uint32_t least = UINT32_MAX;

        for (uint32_t i = 0; i < field->part.count; i++)
            least = MIN(least, depth_of(field, maze_part_cell(field->part, i), *side));
        for (uint32_t i = 0; i < field->part.count; i++) {
            cells[count] = maze_part_cell(field->part, i);
            sides[count] = *side;
            count += depth_of(field, cells[count], *side) == least &&
                     sees_border(field, cells[count], *side);
        }
    }
    return count;
}

static void open_gate(const struct maze_field *field, uint32_t cell, enum maze_cell_side side)
{
    static const uint8_t bits[MAZE_CELL_SIDES] = {MAZE_GATE_UP, MAZE_OPEN_RIGHT, MAZE_OPEN_DOWN,
                                                  MAZE_GATE_LEFT};

    while (maze_has_neighbour(field, cell, side)) {
        cell = maze_open_wall(field, cell, side);
        field->cells[cell] &= (uint8_t)~MAZE_CELL_SOLID;
    }
    field->cells[cell] |= bits[side];
}

static bool open_gates(const struct choice *choice, enum maze_end_rule rule, struct error *err)
{
    struct pair pair;

    if (choice->cells.count < 2)
        return error_set(err, "the mask has no room for gates: other parts of its shape lie "
                              "between the largest and the border");
    if (!choose(choice, rule, &pair, err))
        return false;
    if (pair.goal == pair.start)
        pair.goal = (pair.start + 1) % choice->cells.count;
    open_gate(choice->field, choice->cells.cells[pair.start], choice->sides[pair.start]);
    open_gate(choice->field, choice->cells.cells[pair.goal], choice->sides[pair.goal]);
    return true;
}

static bool place_gates(const struct maze_field *field, enum maze_end_rule rule, struct error *err)
{
    const size_t capacity = 2 * ((size_t)field->rows + field->cols) + 1;
    uint32_t *cells = malloc(capacity * sizeof *cells);
    enum maze_cell_side *sides = malloc(capacity * sizeof *sides);
    bool ok = (cells != NULL && sides != NULL) || error_no_memory(err);

    if (ok) {
        const struct choice choice = {field, {cells, list_gates(field, cells, sides)}, sides};
        ok = open_gates(&choice, rule, err);
    }
    free(cells);
    free(sides);
    return ok;
}

bool maze_place_ends(const struct maze_field *field, enum maze_end_rule rule, bool gates,
                     struct error *err)
{
    struct pair pair;

    if (gates)
        return place_gates(field, rule, err);
    if (!choose(&(struct choice){field, field->part, NULL}, rule, &pair, err))
        return false;
    field->cells[maze_part_cell(field->part, pair.start)] |= MAZE_CELL_START;
    field->cells[maze_part_cell(field->part, pair.goal)] |= MAZE_CELL_GOAL;
    return true;
}
