#ifndef DRAW_RASTER_FORMAT_H
#define DRAW_RASTER_FORMAT_H

#include "base/input.h"
#include "base/output.h"
#include "draw/raster/raster.h"

/* The file formats of pictures, each known by its first bytes. */

/* A compressed picture can be a million times as large as its file, so its size has a limit. */
#define RASTER_PIXELS_MAX ((uint64_t)1 << 28)

/* What is learnt of a file besides its pixels. */
struct raster_file {
    const struct raster_format *format;
    size_t len;       /* In bytes. */
    bool is_animated; /* Only the first frame was read. */
};

struct raster_format {
    const char *name;

    /* Whether it begins `offset` bytes into what is buffered. May buffer more. */
    bool (*begins)(struct input *in, size_t offset);

    /* NULL for a format that is only recognised. The raster is to be freed after a failure too. */
    bool (*read)(struct input *in, struct raster *raster, struct raster_file *file,
                 struct error *err);
};

extern const struct raster_format raster_png, raster_jpeg, raster_gif, raster_bmp, raster_netpbm;

/* The format that begins `offset` bytes into what is buffered, or NULL. May buffer more. */
const struct raster_format *raster_format_at(struct input *in, size_t offset);

/* Reads the picture that begins at the first buffered byte, and leaves its bytes buffered. After a
 * failure there is nothing to free, and no telling where the next picture would begin. */
bool raster_read(struct input *in, struct raster *raster, struct raster_file *file,
                 struct error *err);

/* A failed write is remembered in `out`. */
bool raster_write_png(struct output *out, const struct raster *raster, struct error *err);

/* For the formats themselves. */

/* Whether these bytes come at `offset`. Waits for no byte after the first that differs. */
bool raster_has_bytes(struct input *in, size_t offset, struct span bytes);
#define RASTER_BYTES(literal) ((struct span){literal, sizeof(literal) - 1})

/* Buffers all that is left, for a format whose length is known only once it is decoded. */
struct span raster_buffer_all(struct input *in);

bool raster_size_allowed(uint64_t width, uint64_t height, struct error *err);

static inline uint32_t raster_number(const void *bytes, size_t len, bool big_endian)
{
    uint32_t number = 0;

    for (size_t i = 0; i < len; i++)
        number = number << 8 | ((const uint8_t *)bytes)[big_endian ? i : len - 1 - i];
    return number;
}

#endif
