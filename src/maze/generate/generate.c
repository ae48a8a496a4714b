#include "maze/generate/generate.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "maze/generate/end_cells.h"

enum { COLS_MAX = 1 << 26 };

struct source {
    const struct maze_plan *plan;
    struct maze_field field; /* Has cells unless the rows are streamed. */
    struct maze_row_maker maker;
};

static bool is_streamed(const struct maze_plan *plan)
{
    return plan->generator->make_row != NULL && plan->ends == MAZE_ENDS_CORNERS;
}

bool maze_check_plan(const struct maze_plan *plan, struct error *err)
{
    if (plan->rows == 0 || plan->cols == 0)
        return error_set(err, "a maze needs at least one cell");
    if (plan->cols > COLS_MAX || plan->rows > SIZE_MAX / 4)
        return error_set(err, "the size is past the limit of %d columns or 2^62 rows", COLS_MAX);
    if (plan->shape != NULL && !plan->generator->takes_shape)
        return error_set(err, "%s makes only whole rectangles, so cannot take a mask; -a %s can",
                         plan->generator->name, maze_generators[0]->name);
    if (is_streamed(plan) || plan->rows <= MAZE_CELLS_MAX / plan->cols)
        return true;
    if (plan->ends != MAZE_ENDS_CORNERS)
        return error_set(err, "this choice of --ends is limited to %d cells", MAZE_CELLS_MAX);
    return error_set(err, "%s is limited to %d cells; -a eller has no limit", plan->generator->name,
                     MAZE_CELLS_MAX);
}

/* A wall of a cell: a bit of `cell`, which is NULL unless there is a neighbour behind it. */
struct wall {
    uint8_t *cell;
    uint8_t bit;
};

static void open_dead_end(const struct source *source, const struct wall walls[MAZE_CELL_SIDES])
{
    struct random *random = source->field.random;
    struct wall closed[MAZE_CELL_SIDES];
    size_t closed_count = 0, exits = 0;

    for (const struct wall *wall = walls; wall < walls + MAZE_CELL_SIDES; wall++) {
        if (wall->cell != NULL && *wall->cell & wall->bit)
            exits++;
        else if (wall->cell != NULL)
            closed[closed_count++] = *wall;
    }
    if (exits == 1 && closed_count > 0 && random_real(random) < source->plan->braid) {
        const struct wall chosen = closed[random_below(random, closed_count)];
        *chosen.cell |= chosen.bit;
    }
}

static bool is_inside(const uint8_t *cell)
{
    return !(*cell & MAZE_CELL_SOLID);
}

/* `above` is NULL for the first row. Only with a shape is the row below there to be looked at. */
static void braid_row(const struct source *source, uint8_t *above, uint8_t *row, bool is_last)
{
    const size_t cols = source->plan->cols;

    for (size_t col = 0; col < cols; col++) {
        uint8_t *cell = &row[col];
        const bool has_below = !is_last && (source->plan->shape == NULL || is_inside(cell + cols));
        const struct wall walls[MAZE_CELL_SIDES] = {
            {above != NULL && is_inside(&above[col]) ? &above[col] : NULL, MAZE_OPEN_DOWN},
            {col > 0 && is_inside(cell - 1) ? cell - 1 : NULL, MAZE_OPEN_RIGHT},
            {has_below ? cell : NULL, MAZE_OPEN_DOWN},
            {col + 1 < cols && is_inside(cell + 1) ? cell : NULL, MAZE_OPEN_RIGHT},
        };

        open_dead_end(source, walls);
    }
}

/* Makes a row, unless it is carved already, and braids it. */
static void finish_row(struct source *source, size_t index, uint8_t *above, uint8_t *row)
{
    const struct maze_plan *plan = source->plan;
    const bool is_last = index + 1 == plan->rows;

    if (plan->generator->make_row != NULL) {
        memset(row, 0, plan->cols);
        source->maker.is_first = index == 0;
        plan->generator->make_row(&source->maker, row, is_last);
    } else {
        for (uint8_t *cell = row, *end = row + plan->cols; cell < end; cell++)
            *cell &= (uint8_t)~MAZE_NOTES;
    }
    if (plan->braid > 0)
        braid_row(source, index > 0 ? above : NULL, row, is_last);
}

/* Braiding a row may open the one above it, which is therefore held back. */
static bool stream_rows(struct source *source, struct maze_row_sink sink, struct error *err)
{
    const struct maze_plan *plan = source->plan;
    uint8_t *rows = malloc(2 * plan->cols), *above = NULL;

    if (rows == NULL)
        return error_no_memory(err);
    for (size_t index = 0; index < plan->rows; index++) {
        uint8_t *row = rows + index % 2 * plan->cols;

        finish_row(source, index, above, row);
        if (index == 0)
            row[0] |= plan->gates ? MAZE_GATE_UP : MAZE_CELL_START;
        else if (!sink.take(sink.context, above))
            break;
        if (index + 1 == plan->rows) {
            row[plan->cols - 1] |= plan->gates ? MAZE_OPEN_DOWN : MAZE_CELL_GOAL;
            sink.take(sink.context, row);
        }
        above = row;
    }
    free(rows);
    return true;
}

/* Leaves the field's part at the largest. */
static void carve_shape(struct maze_field *field, const struct maze_plan *plan)
{
    const struct maze_shape *shape = plan->shape;

    memset(field->cells, MAZE_CELL_SOLID, field->count);
    for (const struct maze_part *part = shape->parts; part < shape->parts + shape->part_count;
         part++) {
        for (uint32_t i = 0; i < part->count; i++)
            field->cells[part->cells[i]] = 0;
        field->part = *part;
        plan->generator->carve(field);
    }
    field->part = shape->parts[shape->largest];
}

static bool make_whole(struct source *source, struct maze_row_sink sink, struct error *err)
{
    const struct maze_plan *plan = source->plan;
    struct maze_field *field = &source->field;

    field->rows = (uint32_t)plan->rows;
    field->cols = (uint32_t)plan->cols;
    field->count = field->part.count = field->rows * field->cols;
    field->cells = pages_alloc_huge(field->count);
    if (field->cells == NULL)
        return error_no_memory(err);
    if (plan->generator->carve != NULL && plan->shape != NULL)
        carve_shape(field, plan);
    else if (plan->generator->carve != NULL)
        plan->generator->carve(field);

    uint8_t *above = NULL, *row = field->cells;
    for (size_t index = 0; index < plan->rows; index++, above = row, row += plan->cols)
        finish_row(source, index, above, row);

    const bool ok = maze_place_ends(field, plan->ends, plan->gates, err);
    for (size_t index = 0; ok && index < plan->rows; index++)
        if (!sink.take(sink.context, field->cells + index * plan->cols))
            break;
    pages_free(field->cells, field->count);
    return ok;
}

bool maze_generate(const struct maze_plan *plan, struct random *random, struct maze_row_sink sink,
                   struct error *err)
{
    const struct maze_generator *generator = plan->generator;
    const size_t scratch_bytes = generator->scratch_words * sizeof(uint32_t) * plan->cols *
                                 (generator->carve != NULL ? plan->rows : 1);
    uint32_t *scratch = malloc(MAX(scratch_bytes, 1));
    struct source source = {
        .plan = plan,
        .field = {.random = random, .scratch = scratch},
        .maker = {.cols = plan->cols, .random = random, .scratch = scratch},
    };

    if (scratch == NULL)
        return error_no_memory(err);
    advise_huge_pages(scratch, scratch_bytes);

    const bool ok =
        is_streamed(plan) ? stream_rows(&source, sink, err) : make_whole(&source, sink, err);
    free(scratch);
    return ok;
}
