#include "queens/count/halves.h"

#include <stdlib.h>

#include "queens/count/join.h"
#include "queens/count/sweep.h"

/* Lists one half, a part at a time. */
struct lister {
    struct queens_sweep *sweep;
    struct key_layout layout;
    const struct half *half;
    unsigned shape;
    uint64_t *memory;
    struct keys plain, ties; /* The current part. The ties follow the others directly. */
};

struct queens_halves {
    struct queens_join join;
    size_t list_keys;
    struct lister top, bottom;
    uint64_t memory[];
};

struct queens_halves *queens_halves_new(const struct queens_simd *kernel, unsigned size,
                                        size_t list_keys)
{
    size_t room = list_keys + SWEEP_MAX_YIELD + KERNEL_SLACK;
    struct queens_halves *halves = malloc(sizeof *halves + 3 * room * sizeof(uint64_t));
    if (halves == NULL)
        return NULL;

    /* Seen from the other edge, a rising diagonal falls. Each half gives its attacks on the row
     * after its last; only on an odd board is that the same row for both. */
    unsigned gap = size % 2;
    unsigned width = size - 1 - gap;
    struct key_layout layout = {.width = width, .rising_skip = 1, .falling_skip = gap};

    halves->join = (struct queens_join){kernel, 2 * width, halves->memory};
    halves->list_keys = list_keys;
    halves->top = (struct lister){queens_sweep_new(kernel, size / 2), layout,
                                  .memory = halves->memory + room};
    halves->top.layout.rising_at = width;
    halves->bottom = (struct lister){queens_sweep_new(kernel, size / 2), layout,
                                     .memory = halves->memory + 2 * room};
    halves->bottom.layout.falling_at = width;
    if (halves->top.sweep == NULL || halves->bottom.sweep == NULL) {
        queens_halves_free(halves);
        return NULL;
    }
    return halves;
}

void queens_halves_free(struct queens_halves *halves)
{
    if (halves == NULL)
        return;
    queens_sweep_free(halves->top.sweep);
    queens_sweep_free(halves->bottom.sweep);
    free(halves);
}

static void start_list(struct lister *lister, const struct half *half)
{
    lister->half = half;
    lister->shape = 0;
    queens_sweep_start(lister->sweep, &half->shapes[0], half->columns);
}

/* Returns false when the list has ended. */
static bool next_part(const struct queens_halves *halves, struct lister *lister)
{
    const struct half *half = lister->half;
    size_t count = 0;
    size_t plain = 0;

    while (count < halves->list_keys && lister->shape < half->shape_count) {
        struct states found = queens_sweep_next(lister->sweep);
        halves->join.kernel->finish(&found, &lister->layout, lister->memory + count);
        count += found.count;
        if (lister->shape < half->first_tie)
            plain = count;
        if (found.count == 0 && ++lister->shape < half->shape_count)
            queens_sweep_start(lister->sweep, &half->shapes[lister->shape], half->columns);
    }
    lister->plain = (struct keys){lister->memory, plain};
    lister->ties = (struct keys){lister->memory + plain, count - plain};
    return count > 0;
}

/* Pairs without a tie count twice. */
static uint64_t join_parts(const struct queens_halves *halves)
{
    const struct queens_join *join = &halves->join;
    const struct lister *top = &halves->top;
    const struct lister *bottom = &halves->bottom;
    struct keys all_bottoms = {bottom->plain.at, bottom->plain.count + bottom->ties.count};
    uint64_t pairs = 2 * queens_join_count(join, top->plain, bottom->plain);

    pairs += queens_join_count(join, top->plain, bottom->ties);
    /* Last, because it mixes the bottom's ties with the rest. */
    return pairs + queens_join_count(join, top->ties, all_bottoms);
}

__uint128_t queens_halves_count(struct queens_halves *halves, const struct queens_split *split)
{
    __uint128_t total = 0;

    start_list(&halves->top, &split->top);
    while (next_part(halves, &halves->top)) {
        start_list(&halves->bottom, &split->bottom);
        while (next_part(halves, &halves->bottom))
            total += join_parts(halves);
    }
    return total * (split->weight / 2);
}
