#include <stdlib.h>

#include "draw/raster/format.h"

/* Uncompressed BMP, with any of the headers of Windows and OS/2. */

enum { FILE_HEADER_BYTES = 14, CORE_BYTES = 12, INFO_BYTES = 40, ALPHA_INFO_BYTES = 56 };
enum { MASKS_OFFSET = FILE_HEADER_BYTES + INFO_BYTES, CHANNELS = 4 };
enum compression { PLAIN = 0, BIT_FIELDS = 3, ALPHA_BIT_FIELDS = 6 };

struct header {
    size_t info_bytes, pixels_offset, row_bytes;
    uint64_t width, height;
    bool top_down;
    unsigned depth;
    uint32_t compression;
    uint32_t masks[CHANNELS]; /* Red, green, blue and alpha. */
};

static uint32_t field(const struct input *in, size_t offset, size_t len)
{
    return raster_number(input_buffered(in).text + offset, len, false);
}

/* Text may begin with "BM" too, but not with the size of a header after it. */
static bool begins(struct input *in, size_t offset)
{
    return raster_has_bytes(in, offset, RASTER_BYTES("BM")) &&
           raster_has_bytes(in, offset + FILE_HEADER_BYTES + 1, RASTER_BYTES("\0\0\0"));
}

static bool need(struct input *in, size_t len, struct error *err)
{
    return input_need(in, len) ||
           error_set(err, "the BMP is truncated after %zu bytes", input_buffered(in).len);
}

static bool read_masks(struct input *in, struct header *header, struct error *err)
{
    static const uint32_t short_masks[CHANNELS] = {0x7C00, 0x3E0, 0x1F},
                          long_masks[CHANNELS] = {0xFF0000, 0xFF00, 0xFF};
    const bool has_alpha =
        header->compression == ALPHA_BIT_FIELDS || header->info_bytes >= ALPHA_INFO_BYTES;

    if (header->compression == PLAIN) {
        memcpy(header->masks, header->depth == 16 ? short_masks : long_masks, sizeof header->masks);
        return true;
    }
    if (header->compression != BIT_FIELDS && header->compression != ALPHA_BIT_FIELDS)
        return error_set(err, "a compressed BMP is not read; convert it to PNG");
    for (size_t i = 0; i < 3U + has_alpha; i++) {
        if (!need(in, MASKS_OFFSET + 4 * i + 4, err))
            return false;
        header->masks[i] = field(in, MASKS_OFFSET + 4 * i, 4);
    }
    return true;
}

static bool read_header(struct input *in, struct header *header, struct error *err)
{
    *header = (struct header){.pixels_offset = field(in, 10, 4), .info_bytes = field(in, 14, 4)};
    if (header->info_bytes != CORE_BYTES && header->info_bytes < INFO_BYTES)
        return error_set(err, "the BMP has an unknown kind of header");
    if (!need(in, FILE_HEADER_BYTES + header->info_bytes, err))
        return false;

    const bool is_core = header->info_bytes == CORE_BYTES;
    const int64_t height = (int32_t)(is_core ? field(in, 20, 2) : field(in, 22, 4));

    header->width = field(in, 18, is_core ? 2 : 4);
    header->height = (uint64_t)llabs(height);
    header->top_down = height < 0;
    header->depth = field(in, is_core ? 24 : 28, 2);
    header->compression = is_core ? PLAIN : field(in, 30, 4);
    if (!read_masks(in, header, err) || !raster_size_allowed(header->width, header->height, err))
        return false;
    if (header->depth != 24 && (__builtin_popcount(header->depth) != 1 || header->depth > 32))
        return error_set(err, "the BMP is damaged: it has %u bits a pixel", header->depth);
    if (header->pixels_offset == 0 && header->depth > 8) /* As hand-made writers leave it. */
        header->pixels_offset = FILE_HEADER_BYTES + header->info_bytes;
    if (header->pixels_offset < FILE_HEADER_BYTES + header->info_bytes)
        return error_set(err, "the BMP is damaged: its pixels begin within its header");
    header->row_bytes = (header->width * header->depth + 31) / 32 * 4;
    return true;
}

static bool init_indexed(const struct input *in, const struct header *header, struct raster *raster,
                         struct error *err)
{
    const size_t offset = FILE_HEADER_BYTES + header->info_bytes, size = 1U << header->depth;
    const size_t entry_bytes = header->info_bytes == CORE_BYTES ? 3 : 4;
    const size_t count = MIN(size, (header->pixels_offset - offset) / entry_bytes);
    uint32_t palette[RASTER_PALETTE_MAX] = {0};

    if (count == 0)
        return error_set(err, "the BMP is damaged: it has no palette");
    for (size_t i = 0; i < count; i++)
        palette[i] = field(in, offset + i * entry_bytes, 3);
    return raster_init(raster, header->width, header->height, palette, size, err);
}

static unsigned sample(uint32_t bits, uint32_t mask)
{
    return mask == 0 ? 255 : (unsigned)((uint64_t)(bits & mask) * 255 / mask);
}

static uint32_t value_at(const struct header *header, const uint8_t *row, size_t x)
{
    const size_t depth = header->depth, bit = x * depth;

    if (depth <= 8)
        return (uint32_t)row[bit / 8] >> (8 - depth - bit % 8) & ((1U << depth) - 1);

    const uint32_t bits = raster_number(row + bit / 8, depth / 8, false), *masks = header->masks;
    if (depth > 16 && header->compression == PLAIN)
        return bits & RASTER_WHITE;
    return raster_rgb(sample(bits, masks[0]), sample(bits, masks[1]), sample(bits, masks[2])) |
           (255 - sample(bits, masks[3])) << 24;
}

static bool read_bmp(struct input *in, struct raster *raster, struct raster_file *file,
                     struct error *err)
{
    struct header header;

    if (!read_header(in, &header, err))
        return false;
    file->len = header.pixels_offset + header.row_bytes * header.height;
    if (!need(in, file->len, err))
        return false;
    if (input_need(in, field(in, 2, 4)))
        file->len = MAX(file->len, field(in, 2, 4));
    if (header.depth <= 8 ? !init_indexed(in, &header, raster, err)
                          : !raster_init(raster, header.width, header.height, NULL, 0, err))
        return false;

    const uint8_t *row = (const uint8_t *)input_buffered(in).text + header.pixels_offset;
    for (size_t i = 0; i < raster->height; i++, row += header.row_bytes) {
        const size_t y = header.top_down ? i : raster->height - 1 - i;

        for (size_t x = 0; x < raster->width; x++)
            raster_put(raster, y * raster->width + x, value_at(&header, row, x));
    }
    return true;
}

const struct raster_format raster_bmp = {"BMP", begins, read_bmp};
