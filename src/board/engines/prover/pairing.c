#include "board/engines/prover/pairing.h"

#include <limits.h>

#include "base/util.h"

/* The rows that have no pair yet, less the cells that are paired. */
struct unpaired {
    int count;
    uint64_t rows[ROW_SET_MAX];
    int sizes[ROW_SET_MAX];
};

/* How much it matters to a row of so many cells to get its pair, or to lose a cell. */
static int urgency(int size)
{
    static const int urgencies[] = {0, 0, 256, 16, 6, 3, 2};
    return urgencies[MIN(size, (int)COUNT(urgencies) - 1)];
}

static uint64_t shortest_row(const struct unpaired *left)
{
    int shortest = 0;
    for (int i = 1; i < left->count; i++)
        if (left->sizes[i] < left->sizes[shortest])
            shortest = i;
    return left->rows[shortest];
}

/* The pair within `row` that serves the most other rows, and robs the fewest. */
static uint64_t best_pair(const struct unpaired *left, uint64_t row)
{
    if (cells_count(row) == 2)
        return row;

    uint64_t crossing[ROW_SET_MAX + 1], best = 0;
    int weights[ROW_SET_MAX + 1], count = 0, best_gain = INT_MIN;
    for (int i = 0; i < left->count; i++) {
        crossing[count] = left->rows[i];
        weights[count] = urgency(left->sizes[i]);
        count += (left->rows[i] & row) != 0;
    }
    for (uint64_t first = row; first != 0; first &= first - 1) {
        for (uint64_t second = first & (first - 1); second != 0; second &= second - 1) {
            const uint64_t pair = (first & -first) | (second & -second);
            int gain = 0;
            for (int i = 0; i < count; i++) {
                const uint64_t shared = crossing[i] & pair;
                gain += weights[i] * (2 * (shared == pair) - (shared != 0));
            }
            if (gain > best_gain) {
                best_gain = gain;
                best = pair;
            }
        }
    }
    return best;
}

/* False if some row is left with too few cells. */
static bool take_pair(struct unpaired *left, uint64_t pair)
{
    int kept = 0;
    for (int i = 0; i < left->count; i++) {
        const uint64_t shared = left->rows[i] & pair;
        if (shared == pair)
            continue;
        left->rows[kept] = left->rows[i] & ~pair;
        left->sizes[kept] = left->sizes[i] - (shared != 0);
        if (left->sizes[kept++] < 2)
            return false;
    }
    left->count = kept;
    return true;
}

bool prover_pairing_find(const struct row_set *set, uint64_t *used)
{
    struct unpaired left;

    left.count = set->count;
    for (int i = 0; i < set->count; i++) {
        left.rows[i] = set->rows[i];
        left.sizes[i] = cells_count(set->rows[i]);
        if (left.sizes[i] < 2)
            return false;
    }
    *used = 0;
    while (left.count > 0) {
        const uint64_t pair = best_pair(&left, shortest_row(&left));
        if (!take_pair(&left, pair))
            return false;
        *used |= pair;
    }
    return true;
}
