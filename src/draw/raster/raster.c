#include "draw/raster/raster.h"

#include <stdlib.h>

#include "base/memory.h"

bool raster_init(struct raster *raster, size_t width, size_t height, const uint32_t *palette,
                 size_t palette_size, struct error *err)
{
    const size_t pixel_bytes = palette != NULL ? 1 : sizeof *raster->colors;
    size_t size;

    assert(width > 0 && height > 0 && palette_size <= RASTER_PALETTE_MAX);
    *raster = (struct raster){.width = width, .height = height, .palette_size = palette_size};

    void *pixels = __builtin_mul_overflow(width, height, &size) ? NULL : calloc(size, pixel_bytes);
    if (pixels == NULL)
        return error_set(err, "out of memory for a picture of %zux%zu pixels", width, height);
    advise_huge_pages(pixels, size * pixel_bytes);
    if (palette != NULL) {
        raster->indices = pixels;
        memcpy(raster->palette, palette, palette_size * sizeof *palette);
    } else {
        raster->colors = pixels;
    }
    return true;
}

bool raster_init_grey(struct raster *raster, size_t width, size_t height, struct error *err)
{
    uint32_t greys[RASTER_PALETTE_MAX];

    for (unsigned level = 0; level < RASTER_PALETTE_MAX; level++)
        greys[level] = raster_rgb(level, level, level);
    return raster_init(raster, width, height, greys, RASTER_PALETTE_MAX, err);
}

void raster_free(struct raster *raster)
{
    free(raster->indices);
    free(raster->colors);
    raster->indices = NULL;
    raster->colors = NULL;
}

static bool drop_palette(struct raster *raster, struct error *err)
{
    struct raster plain;

    if (!raster_init(&plain, raster->width, raster->height, NULL, 0, err))
        return false;
    for (size_t pixel = 0; pixel < raster_size(raster); pixel++)
        plain.colors[pixel] = raster->palette[raster->indices[pixel]];
    raster_free(raster);
    *raster = plain;
    return true;
}

/* Lists the indices that no pixel has, and returns their number. */
static size_t list_unused(const struct raster *raster, uint8_t unused[RASTER_PALETTE_MAX])
{
    bool used[RASTER_PALETTE_MAX] = {false};
    size_t count = 0;

    for (size_t pixel = 0; pixel < raster_size(raster); pixel++)
        used[raster->indices[pixel]] = true;
    for (size_t index = 0; index < RASTER_PALETTE_MAX; index++)
        if (!used[index])
            unused[count++] = (uint8_t)index;
    return count;
}

bool raster_add_colors(struct raster *raster, const uint32_t *colors, size_t count,
                       uint32_t *values, struct error *err)
{
    const bool fits = raster->palette_size + count <= RASTER_PALETTE_MAX;
    uint8_t unused[RASTER_PALETTE_MAX] = {0};

    if (raster->indices != NULL && !fits && list_unused(raster, unused) < count &&
        !drop_palette(raster, err))
        return false;
    for (size_t i = 0; i < count; i++) {
        if (raster->indices == NULL) {
            values[i] = colors[i];
        } else {
            values[i] = fits ? (uint32_t)raster->palette_size : unused[i];
            raster->palette[values[i]] = colors[i];
            raster->palette_size = MAX(raster->palette_size, values[i] + 1);
        }
    }
    return true;
}

uint32_t raster_blend(uint32_t color, uint32_t background)
{
    const unsigned clear = raster_channel(color, 3);
    uint32_t blend = 0;

    if (clear == 0)
        return color;
    for (unsigned channel = 0; channel < 3; channel++)
        blend |= (raster_channel(color, channel) * (255 - clear) +
                  raster_channel(background, channel) * clear) /
                     255
                 << (8 * channel);
    return blend;
}

bool *raster_dark_pixels(const struct raster *raster)
{
    bool *dark = malloc(raster_size(raster) * sizeof *dark);

    for (size_t pixel = 0; dark != NULL && pixel < raster_size(raster); pixel++)
        dark[pixel] =
            raster_brightness(raster_blend(raster_color(raster, pixel), RASTER_WHITE)) < 128;
    return dark;
}
