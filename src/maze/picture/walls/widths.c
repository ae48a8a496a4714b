#include "maze/picture/walls/widths.h"

#include <math.h>

enum {
    SCAN_LINES = 128,
    RUN_MAX = 2048,
    NOISE_MAX = 8,
    SPREAD = 8, /* Runs within an eighth are of one width. */
};

/* Counts the runs along a line that do not touch the box's edge, by value and length. */
static void count_runs(const struct bitmap *walls, struct box box, struct pixel from,
                       struct pixel step, uint32_t counts[2][RUN_MAX])
{
    bool value = bitmap_has(walls, from), is_first = true;
    long length = 0;

    for (struct pixel at = from; box_has(box, at); at.x += step.x, at.y += step.y, length++) {
        if (bitmap_has(walls, at) == value)
            continue;
        if (!is_first && length < RUN_MAX)
            counts[value][length]++;
        value = !value;
        is_first = false;
        length = 0;
    }
}

/* With a `bias` above 0, longer runs count for more. */
static double weight_of(const uint32_t counts[RUN_MAX], long length, double bias)
{
    double weight = counts[length];

    if (counts[length] == 0)
        return 0;
    for (long near = length - length / SPREAD; near <= length + length / SPREAD; near++)
        weight += near < RUN_MAX ? counts[near] : 0;
    return weight * pow((double)length, bias);
}

static long commonest_below(const uint32_t counts[RUN_MAX], long limit, double bias)
{
    long best = 1;

    for (long length = 2; length < limit; length++)
        if (counts[length] > 0 && weight_of(counts, length, bias) > weight_of(counts, best, bias))
            best = length;
    return best;
}

/* A run along a corridor or a wall spans two cells or more, and may well be the commonest. */
static long commonest(const uint32_t counts[RUN_MAX], double bias)
{
    const long best = commonest_below(counts, RUN_MAX, bias);
    const long across = commonest_below(counts, best * 5 / 8 + 1, bias);

    return across * 5 >= best &&
                   weight_of(counts, across, bias) * 3 >= weight_of(counts, best, bias)
               ? across
               : best;
}

/* The golden ratio spreads the lines so that they keep step with no lattice. */
long maze_scan_line(long index, long count, long size)
{
    return size <= count ? index : (long)(fmod((double)index * 0.6180339887, 1) * (double)size);
}

struct maze_widths maze_measure_widths(const struct bitmap *walls, struct box box)
{
    uint32_t counts[2][RUN_MAX] = {{0}};

    for (long i = 0; i < MIN(box_height(box), SCAN_LINES); i++) {
        const struct pixel from = {box.left,
                                   box.top + maze_scan_line(i, SCAN_LINES, box_height(box))};

        count_runs(walls, box, from, (struct pixel){1, 0}, counts);
    }
    for (long i = 0; i < MIN(box_width(box), SCAN_LINES); i++) {
        const struct pixel from = {box.left + maze_scan_line(i, SCAN_LINES, box_width(box)),
                                   box.top};

        count_runs(walls, box, from, (struct pixel){0, 1}, counts);
    }

    struct maze_widths widths = {.wall = commonest(counts[true], 0.25),
                                 .corridor = commonest(counts[false], 0.5),
                                 .line = commonest(counts[true], -0.5),
                                 .gap = commonest(counts[false], -0.5)};

    /* Among wide rooms, the doors give the scale; but noise and lettering do not. */
    if (widths.gap > NOISE_MAX && widths.gap * 5 >= widths.wall * 4)
        widths.corridor = MIN(widths.corridor, widths.gap);
    return widths;
}
