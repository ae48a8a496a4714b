#include "queens/count/sweep.h"

#include <stdlib.h>

#include "base/util.h"

struct queens_sweep {
    const struct queens_simd *kernel;
    struct queens_bit_rows rows;
    struct states waiting[ROWS_MAX]; /* By the row that is to be filled next. */
    uint32_t memory[];
};

struct queens_sweep *queens_sweep_new(const struct queens_simd *kernel, unsigned size)
{
    /* A stack holds less than a batch when a batch of parents adds its children. */
    size_t room = ((size_t)size + 1) * KERNEL_BATCH + KERNEL_SLACK;
    struct queens_sweep *sweep = calloc(1, sizeof *sweep + 3 * room * size * sizeof(uint32_t));
    if (sweep == NULL)
        return NULL;

    sweep->kernel = kernel;
    for (size_t row = 0; row < size; row++) {
        struct states *stack = &sweep->waiting[row];
        stack->unused = sweep->memory + 3 * room * row;
        stack->rising = stack->unused + room;
        stack->falling = stack->rising + room;
    }
    return sweep;
}

void queens_sweep_free(struct queens_sweep *sweep)
{
    free(sweep);
}

void queens_sweep_start(struct queens_sweep *sweep, const struct queens_bit_rows *rows,
                        uint32_t columns)
{
    struct states *first = &sweep->waiting[0];

    sweep->rows = *rows;
    for (unsigned row = 1; row < rows->count; row++)
        sweep->waiting[row].count = 0;
    first->unused[0] = columns;
    first->rising[0] = 0;
    first->falling[0] = 0;
    first->count = (columns & rows->open[0]) != 0;
}

static struct states pop(struct states *stack, size_t most)
{
    size_t count = MIN(stack->count, most);
    size_t rest = stack->count - count;

    stack->count = rest;
    return (struct states){stack->unused + rest, stack->rising + rest, stack->falling + rest,
                           count};
}

/* The deepest row with a full batch, so that no stack overflows. Failing that the highest with
 * any work, which will fill the batches below it. Failing that, the last. */
static unsigned row_to_fill(const struct queens_sweep *sweep)
{
    unsigned chosen = sweep->rows.count - 1;

    for (unsigned row = sweep->rows.count; row-- > 0;) {
        if (sweep->waiting[row].count >= KERNEL_BATCH)
            return row;
        if (sweep->waiting[row].count > 0)
            chosen = row;
    }
    return chosen;
}

struct states queens_sweep_next(struct queens_sweep *sweep)
{
    for (;;) {
        unsigned row = row_to_fill(sweep);
        if (row == sweep->rows.count - 1)
            return pop(&sweep->waiting[row], SWEEP_MAX_YIELD);

        struct states batch = pop(&sweep->waiting[row], KERNEL_BATCH);
        sweep->kernel->expand(&batch, sweep->rows.open[row], sweep->rows.open[row + 1],
                              &sweep->waiting[row + 1]);
    }
}
