#include "maze/picture/colors/select.h"

#include "maze/picture/colors/histogram.h"

enum {
    INK_BLOCKS = 24, /* Along the longer side; light is taken to be even within each. */
    INK_PERCENT = 72,
};

static uint64_t pack_tones(const struct maze_colors *colors, const uint8_t *is_wanted, size_t first,
                           size_t count)
{
    const struct raster *raster = colors->raster;
    uint64_t bits = 0;

    if (raster->indices != NULL)
        for (size_t i = first + count; i-- > first;)
            bits = 2 * bits + is_wanted[raster->indices[i]];
    else
        for (size_t i = first + count; i-- > first;)
            bits = 2 * bits +
                   is_wanted[maze_bin_of(maze_color_on(raster->colors[i], colors->backdrop))];
    return bits;
}

static void keep_panel(struct bitmap *pixels, struct box panel)
{
    bitmap_fill(pixels, (struct box){0, 0, pixels->width, panel.top}, false);
    bitmap_fill(pixels, (struct box){0, panel.bottom, pixels->width, pixels->height}, false);
    bitmap_fill(pixels, (struct box){0, 0, panel.left, pixels->height}, false);
    bitmap_fill(pixels, (struct box){panel.right, 0, pixels->width, pixels->height}, false);
}

bool maze_pixels_of_tones(struct bitmap *pixels, const struct maze_colors *colors, uint64_t tones)
{
    const struct raster *raster = colors->raster;
    const size_t bins = raster->indices != NULL ? RASTER_PALETTE_MAX : MAZE_BINS;
    uint8_t is_wanted[MAZE_BINS];

    if (!bitmap_init(pixels, (long)raster->width, (long)raster->height))
        return false;
    for (size_t bin = 0; bin < bins; bin++)
        is_wanted[bin] = tones >> colors->tone_of_bin[bin] & 1;
    for (size_t y = 0; y < raster->height; y++)
        for (size_t x = 0; x < raster->width; x += BITMAP_WORD_BITS)
            bitmap_row(pixels, (long)y)[x / BITMAP_WORD_BITS] = pack_tones(
                colors, is_wanted, y * raster->width + x, MIN(raster->width - x, BITMAP_WORD_BITS));
    keep_panel(pixels, colors->panel);
    return true;
}

static unsigned brightness_at(const struct maze_colors *colors, long x, long y)
{
    const size_t pixel = (size_t)y * colors->raster->width + (size_t)x;

    return raster_brightness(maze_color_on(raster_color(colors->raster, pixel), colors->backdrop));
}

static void find_ink_in(struct bitmap *pixels, const struct maze_colors *colors, struct box block)
{
    unsigned paper = 0;

    for (long y = block.top; y < block.bottom; y += 2) {
        for (long x = block.left; x < block.right; x += 2) {
            const unsigned brightness = brightness_at(colors, x, y);

            paper = MAX(paper, brightness);
        }
    }
    for (long y = block.top; y < block.bottom; y++)
        for (long x = block.left; x < block.right; x++)
            bitmap_row(pixels, y)[x / BITMAP_WORD_BITS] |=
                (uint64_t)(brightness_at(colors, x, y) * 100 < paper * INK_PERCENT)
                << x % BITMAP_WORD_BITS;
}

bool maze_pixels_of_ink(struct bitmap *pixels, const struct maze_colors *colors)
{
    const long width = (long)colors->raster->width, height = (long)colors->raster->height;
    const long side = MAX(width, height) / INK_BLOCKS + 1;

    if (!bitmap_init(pixels, width, height))
        return false;
    for (long y = 0; y < height; y += side)
        for (long x = 0; x < width; x += side)
            find_ink_in(pixels, colors,
                        (struct box){x, y, MIN(x + side, width), MIN(y + side, height)});
    keep_panel(pixels, colors->panel);
    return true;
}

bool maze_opaque_pixels(struct bitmap *pixels, const struct maze_colors *colors)
{
    if (!bitmap_init(pixels, (long)colors->raster->width, (long)colors->raster->height))
        return false;
    for (long y = 0; y < pixels->height; y++)
        for (long x = 0; x < pixels->width; x++)
            bitmap_row(pixels, y)[x / BITMAP_WORD_BITS] |=
                (uint64_t)!maze_is_clear(
                    raster_color(colors->raster, (size_t)(y * pixels->width + x)))
                << x % BITMAP_WORD_BITS;
    keep_panel(pixels, colors->panel);
    return true;
}
