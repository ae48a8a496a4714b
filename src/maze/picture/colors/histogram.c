#include "maze/picture/colors/histogram.h"

#include <stdlib.h>

enum { BACKDROP_SAMPLES = 1 << 16, LIGHT = 170, LIGHT_TO_DARK_MIN = 20 };
enum { SAME_LEVEL = 12 }; /* The most by which a channel varies in one flat colour. */

static void choose_backdrop(struct maze_histogram *histogram, const struct raster *raster)
{
    const size_t size = raster_size(raster), stride = size / BACKDROP_SAMPLES | 1;
    size_t light = 0, dark = 0, clear = 0;

    for (size_t pixel = 0; pixel < size; pixel += stride) {
        const uint32_t color = raster_color(raster, pixel);

        if (maze_is_clear(color))
            clear++;
        else if (raster_brightness(color) >= LIGHT)
            light++;
        else
            dark++;
    }
    histogram->is_cut_out = clear > light + dark;
    histogram->backdrop =
        clear > dark && light > dark * LIGHT_TO_DARK_MIN ? RASTER_BLACK : RASTER_WHITE;
}

/* Two counters a bin, and two sets of them, so that a run of one colour need not wait on one. */
static void count_indices(struct maze_bin *bins, const struct raster *raster, struct box box,
                          uint32_t backdrop)
{
    const size_t width = (size_t)box_width(box);
    size_t counts[2][2 * RASTER_PALETTE_MAX] = {{0}};

    for (long y = box.top; y < box.bottom; y++) {
        const uint8_t *row = raster->indices + (size_t)y * raster->width + box.left;
        const uint8_t *above = y > box.top ? row - raster->width : row;

        counts[0][(size_t)2 * row[0]]++;
        for (size_t x = 1; x < width; x++)
            counts[x % 2][2U * row[x] + ((row[x] == row[x - 1]) & (row[x] == above[x]))]++;
    }
    for (size_t i = 0; i < RASTER_PALETTE_MAX; i++) {
        bins[i].color = maze_color_on(raster->palette[i], backdrop);
        bins[i].flat = counts[0][2 * i + 1] + counts[1][2 * i + 1];
        bins[i].count = counts[0][2 * i] + counts[1][2 * i] + bins[i].flat;
    }
}

static bool count_colors(struct maze_bin *bins, const struct raster *raster, struct box box,
                         uint32_t backdrop)
{
    const size_t width = (size_t)box_width(box);
    uint16_t *above = calloc(width, sizeof *above);

    if (above == NULL)
        return false;
    for (long y = box.top; y < box.bottom; y++) {
        const uint32_t *row = raster->colors + (size_t)y * raster->width + box.left;

        for (size_t x = 0; x < width;) {
            const uint32_t raw = row[x], color = maze_color_on(raw, backdrop);
            const uint16_t index = (uint16_t)maze_bin_of(color);
            const size_t first = x;
            size_t flat = x > 0 && above[x - 1] == index && above[x] == index;

            for (above[x++] = index; x < width && row[x] == raw; above[x++] = index)
                flat += above[x] == index;
            if (bins[index].count == 0 || (flat > 0 && x - first > 1))
                bins[index].color = color;
            bins[index].count += x - first;
            bins[index].flat += flat;
        }
    }
    free(above);
    return true;
}

static int fullest_first(const void *a, const void *b)
{
    const struct maze_bin *one = a, *other = b;

    if (one->count != other->count)
        return one->count > other->count ? -1 : 1;
    return one->index < other->index ? -1 : 1;
}

bool maze_count_colors(struct maze_histogram *histogram, const struct raster *raster,
                       struct box box)
{
    const uint32_t size = raster->indices != NULL ? RASTER_PALETTE_MAX : MAZE_BINS;
    struct maze_bin *bins = calloc(size, sizeof *bins);

    *histogram = (struct maze_histogram){.bins = bins};
    choose_backdrop(histogram, raster);
    if (bins == NULL)
        return false;
    if (raster->indices != NULL)
        count_indices(bins, raster, box, histogram->backdrop);
    else if (!count_colors(bins, raster, box, histogram->backdrop))
        return false;
    for (uint32_t i = 0; i < size; i++) {
        if (bins[i].count > 0) {
            bins[i].index = i;
            bins[histogram->count++] = bins[i];
        }
    }
    qsort(bins, histogram->count, sizeof *bins, fullest_first);
    return true;
}

uint32_t maze_color_at(const struct raster *raster, struct pixel pixel)
{
    return maze_color_on(raster_color(raster, (size_t)pixel.y * raster->width + (size_t)pixel.x),
                         RASTER_WHITE);
}

static bool is_same(uint32_t a, uint32_t b)
{
    for (unsigned channel = 0; channel < 3 && a != b; channel++)
        if (abs((int)raster_channel(a, channel) - (int)raster_channel(b, channel)) > SAME_LEVEL)
            return false;
    return true;
}

double maze_share_of_color(const struct raster *raster, struct box box, uint32_t color)
{
    size_t count = 0;

    for (long y = box.top; y < box.bottom; y++)
        for (long x = box.left; x < box.right; x++)
            count += is_same(maze_color_at(raster, (struct pixel){x, y}), color);
    return (double)count / (double)box_area(box);
}
