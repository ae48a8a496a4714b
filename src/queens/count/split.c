#include "queens/count/split.h"

#include <assert.h>

#include "base/util.h"

/* The number of ways to choose `half` of 2 * `half` columns. */
static uint64_t subset_count(unsigned half)
{
    uint64_t ways = 1;

    for (unsigned i = 0; i < half; i++)
        ways = ways * (2 * half - i) / (i + 1);
    return ways;
}

/* Set number `rank` among those with `half` of 2 * `half` bits. */
static uint32_t nth_subset(unsigned half, uint64_t rank)
{
    uint64_t ways = subset_count(half);
    unsigned wanted = half;
    uint32_t set = 0;

    for (unsigned left = 2 * half; left > 0; left--) {
        uint64_t without = ways * (left - wanted) / left;
        if (rank < without) {
            ways = without;
        } else {
            set |= UINT32_C(1) << (left - 1);
            rank -= without;
            ways -= without;
            wanted--;
        }
    }
    return set;
}

static uint32_t mirror(uint32_t set, unsigned width)
{
    uint32_t image = 0;

    for (unsigned i = 0; i < width; i++)
        image |= ((set >> i) & 1) << (width - 1 - i);
    return image;
}

/* Makes room for a 0 at bit `place`. */
static uint32_t skip_column(uint32_t set, unsigned place)
{
    return (set & low_bits(place)) | (set & ~low_bits(place)) << 1;
}

/* The rows of either half, on an odd board without what the middle row's queen attacks. */
static struct queens_bit_rows half_rows(unsigned size, unsigned middle_queen)
{
    struct queens_bit_rows rows = {.count = size / 2};

    for (unsigned row = 0; row < rows.count; row++) {
        uint32_t queen = size % 2 == 1 ? UINT32_C(1) << middle_queen : 0;
        unsigned distance = rows.count - row;
        rows.open[row] = low_bits(size) & ~(queen << distance | queen >> distance);
    }
    return rows;
}

static void set_only_shape(struct half *half, const struct queens_bit_rows *rows)
{
    half->shapes[0] = *rows;
    half->shape_count = 1;
    half->first_tie = 1;
}

/* An odd board whose middle row has its queen `offset` left of the centre. Of the eight images
 * of a placement, just one has that, and the middle column's queen above the centre and farther
 * from it. (At the same distance the two would attack each other.) */
static bool split_off_centre(unsigned size, unsigned offset, uint32_t subset,
                             struct queens_split *split)
{
    unsigned half = size / 2;
    uint32_t middle = UINT32_C(1) << half;
    struct queens_bit_rows rows = half_rows(size, half - offset);

    split->top.columns = skip_column(subset, half - offset);
    split->bottom.columns = skip_column(subset ^ low_bits(2 * half), half - offset);
    if ((split->top.columns & middle) == 0)
        return false;

    set_only_shape(&split->bottom, &rows);
    for (unsigned row = 0; row < half; row++)
        if (half - row < offset)
            rows.open[row] &= ~middle;
    set_only_shape(&split->top, &rows);
    split->weight = 8;
    return true;
}

/* Take the lines parallel to one edge, from there to the middle, and note for each whether its
 * queen is in the other half of the board than that of the line before. Those bits, the first
 * the highest, are the edge's signature. It goes with its edge when the board is turned or
 * mirrored. `sides` has a bit for each line, the first the highest. */
static uint32_t signature(uint32_t sides, unsigned lines)
{
    return (sides ^ (sides >> 1)) & low_bits(lines - 1);
}

/* Gives `half` the shapes whose signature is less than `limit`, then those that equal it. */
static void set_shapes(struct half *half, const struct queens_bit_rows *rows, uint32_t limit)
{
    uint32_t left = low_bits(rows->count);
    struct queens_bit_rows ties[2];

    half->shape_count = 0;
    for (unsigned first = 0; first < 2; first++) {
        uint32_t side = first == 0 ? left : ~left;
        struct queens_bit_rows *tie = &ties[first];

        *tie = *rows;
        tie->open[0] &= side;
        for (unsigned row = 1; row < rows->count; row++) {
            if ((limit >> (rows->count - 1 - row)) & 1) {
                struct queens_bit_rows *less = &half->shapes[half->shape_count++];
                *less = *tie;
                less->open[row] &= side;
                side = ~side;
            }
            tie->open[row] &= side;
        }
    }
    half->first_tie = half->shape_count;
    half->shapes[half->shape_count++] = ties[0];
    half->shapes[half->shape_count++] = ties[1];
}

/* An even board, or an odd one with a queen in the centre. The two mirrors turn one subset into
 * up to three others, and the least stands for them. Transposing swaps the signatures of the top
 * and bottom edges with those of the sides, which the subset fixes: so only placements whose
 * greatest signature is at a side are counted, twice unless the top or the bottom ties with it. */
static bool split_centred(unsigned size, uint32_t subset, struct queens_split *split)
{
    unsigned half = size / 2;
    uint32_t others = subset ^ low_bits(2 * half);
    uint32_t image = mirror(subset, 2 * half);
    uint32_t others_image = image ^ low_bits(2 * half);

    if (subset > others || subset > image || subset > others_image)
        return false;
    split->weight = subset == image || subset == others_image ? 4 : 8;
    split->top.columns = size % 2 == 1 ? skip_column(subset, half) : subset;
    split->bottom.columns = size % 2 == 1 ? skip_column(others, half) : others;

    uint32_t left = signature(image >> half, half);
    uint32_t right = signature(subset >> half, half);
    struct queens_bit_rows rows = half_rows(size, half);
    set_shapes(&split->top, &rows, MAX(left, right));
    set_shapes(&split->bottom, &rows, MAX(left, right));
    return true;
}

uint64_t queens_split_count(unsigned size)
{
    unsigned half = size / 2;

    return subset_count(half) * (size % 2 == 1 ? half : 1);
}

bool queens_split_make(unsigned size, uint64_t index, struct queens_split *split)
{
    /* A prime that divides no split count, so multiplying by it shuffles the numbers. */
    const uint64_t shuffle = 2654435761;
    unsigned half = size / 2;
    uint64_t subsets = subset_count(half);
    uint64_t splits = queens_split_count(size);

    assert(half >= 1 && index < splits && splits > 0);
    uint64_t number = index * shuffle % splits;
    uint32_t subset = nth_subset(half, number % subsets);
    unsigned offset = (unsigned)(number / subsets);

    if (offset == 0)
        return split_centred(size, subset, split);
    return split_off_centre(size, offset, subset, split);
}
