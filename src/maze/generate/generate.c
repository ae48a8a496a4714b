#include "maze/generate/generate.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "maze/generate/carve.h"

enum { OPEN_BITS = MAZE_OPEN_RIGHT | MAZE_OPEN_DOWN, COLS_MAX = 1 << 26, CELLS_MAX = INT32_MAX };

const char *const maze_generator_names[] = {
    "backtracker",  "kruskal",  "prim",       "wilson",      "aldous-broder", "hunt-and-kill",
    "growing-tree", "division", "sidewinder", "binary-tree", "eller",         NULL,
};

struct source {
    const struct maze_plan *plan;
    struct random *random;
    uint8_t *cells; /* The whole maze, for a generator that needs it. */
    /* For Eller's: the columns that are joined so far make a ring, in order. */
    uint32_t *next, *previous;
};

static bool works_by_rows(enum maze_generator generator)
{
    return generator >= MAZE_GEN_SIDEWINDER;
}

bool maze_check_plan(uint64_t rows, uint64_t cols, enum maze_generator generator, struct error *err)
{
    if (rows == 0 || cols == 0)
        return error_set(err, "a maze needs at least one cell");
    if (cols > COLS_MAX || rows > SIZE_MAX / 4)
        return error_set(err, "the size is past the limit of %d columns or 2^62 rows", COLS_MAX);
    if (!works_by_rows(generator) && rows > CELLS_MAX / cols)
        return error_set(err, "%s is limited to %d cells; -a eller has no limit",
                         maze_generator_names[generator], CELLS_MAX);
    return true;
}

static bool toss(const struct source *source)
{
    return random_next(source->random) >> 63;
}

/* Each run of cells has one way down. */
static void sidewinder_row(const struct source *source, uint8_t *row, bool is_last)
{
    const size_t cols = source->plan->cols;

    for (size_t col = 0, first = 0; col < cols; col++) {
        if (col + 1 < cols && (is_last || toss(source))) {
            row[col] |= MAZE_OPEN_RIGHT;
        } else if (!is_last) {
            row[first + random_below(source->random, col + 1 - first)] |= MAZE_OPEN_DOWN;
            first = col + 1;
        }
    }
}

static void binary_tree_row(const struct source *source, uint8_t *row, bool is_last)
{
    for (size_t col = 0; col < source->plan->cols; col++) {
        if (col + 1 < source->plan->cols && (is_last || toss(source)))
            row[col] = MAZE_OPEN_RIGHT;
        else if (!is_last)
            row[col] = MAZE_OPEN_DOWN;
    }
}

/* Passages cannot cross, so two neighbours are joined just if one follows the other in a ring. */
static void eller_row(const struct source *source, uint8_t *row, bool is_last)
{
    uint32_t *next = source->next, *previous = source->previous;

    for (uint32_t col = 0; col < source->plan->cols; col++) {
        const uint32_t right = col + 1;

        if (right < source->plan->cols && next[col] != right && (is_last || toss(source))) {
            next[previous[right]] = next[col];
            previous[next[col]] = previous[right];
            next[col] = right;
            previous[right] = col;
            row[col] |= MAZE_OPEN_RIGHT;
        }
        if (is_last || (next[col] != col && toss(source))) {
            next[previous[col]] = next[col];
            previous[next[col]] = previous[col];
            next[col] = previous[col] = col;
        } else {
            row[col] |= MAZE_OPEN_DOWN;
        }
    }
}

static void make_row(const struct source *source, size_t index, uint8_t *row)
{
    const struct maze_plan *plan = source->plan;
    const bool is_last = index + 1 == plan->rows;

    memset(row, 0, plan->cols);
    if (source->cells != NULL)
        for (size_t col = 0; col < plan->cols; col++)
            row[col] = source->cells[index * plan->cols + col] & OPEN_BITS;
    else if (plan->generator == MAZE_GEN_SIDEWINDER)
        sidewinder_row(source, row, is_last);
    else if (plan->generator == MAZE_GEN_BINARY_TREE)
        binary_tree_row(source, row, is_last);
    else
        eller_row(source, row, is_last);
}

static void braid_row(const struct source *source, size_t index, uint8_t *above, uint8_t *row)
{
    const struct maze_plan *plan = source->plan;

    for (size_t col = 0; col < plan->cols; col++) {
        const struct wall {
            uint8_t *cell; /* NULL in the border. */
            uint8_t bit;
        } walls[] = {
            {index > 0 ? &above[col] : NULL, MAZE_OPEN_DOWN},
            {col > 0 ? &row[col - 1] : NULL, MAZE_OPEN_RIGHT},
            {index + 1 < plan->rows ? &row[col] : NULL, MAZE_OPEN_DOWN},
            {col + 1 < plan->cols ? &row[col] : NULL, MAZE_OPEN_RIGHT},
        };
        struct wall closed[COUNT(walls)];
        size_t closed_count = 0, exits = 0;

        for (const struct wall *wall = walls; wall < walls + COUNT(walls); wall++) {
            if (wall->cell != NULL && *wall->cell & wall->bit)
                exits++;
            else if (wall->cell != NULL)
                closed[closed_count++] = *wall;
        }
        if (exits == 1 && closed_count > 0 && random_real(source->random) < plan->braid) {
            const struct wall chosen = closed[random_below(source->random, closed_count)];
            *chosen.cell |= chosen.bit;
        }
    }
}

/* Braiding a row may open the one above it, which is therefore held back. */
static void hand_over_rows(const struct source *source, uint8_t *rows, struct maze_row_sink sink)
{
    const struct maze_plan *plan = source->plan;
    uint8_t *above = rows, *row = rows + plan->cols;

    for (size_t index = 0; index < plan->rows; index++) {
        make_row(source, index, row);
        if (plan->braid > 0)
            braid_row(source, index, above, row);
        if (index > 0 && !sink.take(sink.context, above))
            return;

        uint8_t *spare = above;
        above = row;
        row = spare;
    }
    sink.take(sink.context, above);
}

static bool prepare(struct source *source)
{
    const struct maze_plan *plan = source->plan;

    if (!works_by_rows(plan->generator)) {
        source->cells = pages_alloc_huge(plan->rows * plan->cols);
        return source->cells != NULL && maze_carve(plan, source->cells, source->random);
    }
    source->next = malloc(2 * plan->cols * sizeof *source->next);
    if (source->next == NULL)
        return false;
    source->previous = source->next + plan->cols;
    for (uint32_t col = 0; col < plan->cols; col++)
        source->next[col] = source->previous[col] = col;
    return true;
}

bool maze_generate(const struct maze_plan *plan, struct random *random, struct maze_row_sink sink,
                   struct error *err)
{
    struct source source = {.plan = plan, .random = random};
    uint8_t *rows = calloc(2, plan->cols);
    const bool ok = rows != NULL && prepare(&source);

    if (ok)
        hand_over_rows(&source, rows, sink);
    pages_free(source.cells, plan->rows * plan->cols);
    free(source.next);
    free(rows);
    return ok || error_no_memory(err);
}
