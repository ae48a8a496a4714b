#include "draw/raster/exif.h"

#include "draw/raster/format.h"

enum { PREFIX_BYTES = 6, HEADER_BYTES = 8, ENTRY_BYTES = 12, ORIENTATION_TAG = 0x112, UPRIGHT = 1 };

static unsigned read_orientation(struct span segment)
{
    if (segment.len < PREFIX_BYTES + HEADER_BYTES || !span_starts_with(segment, "Exif"))
        return UPRIGHT;

    const struct span tiff = span_after(segment, PREFIX_BYTES);
    const bool big_endian = tiff.text[0] == 'M';
    const size_t directory = raster_number(tiff.text + 4, 4, big_endian);

    if (directory > tiff.len - 2)
        return UPRIGHT;

    const size_t count = MIN(raster_number(tiff.text + directory, 2, big_endian),
                             (tiff.len - directory - 2) / ENTRY_BYTES);
    for (size_t i = 0; i < count; i++) {
        const char *entry = tiff.text + directory + 2 + i * ENTRY_BYTES;

        if (raster_number(entry, 2, big_endian) == ORIENTATION_TAG)
            return raster_number(entry + 8, 2, big_endian);
    }
    return UPRIGHT;
}

bool raster_orient(struct raster *raster, struct span segment, struct error *err)
{
    static const struct {
        bool transposes, flips_x, flips_y;
    } turns[] = {
        [2] = {false, true, false}, [3] = {false, true, true}, [4] = {false, false, true},
        [5] = {true, false, false}, [6] = {true, true, false}, [7] = {true, true, true},
        [8] = {true, false, true},
    };
    const unsigned orientation = read_orientation(segment);
    struct raster turned;

    if (orientation <= UPRIGHT || orientation >= COUNT(turns))
        return true;

    const bool transposes = turns[orientation].transposes;
    if (!raster_init(&turned, transposes ? raster->height : raster->width,
                     transposes ? raster->width : raster->height,
                     raster->indices != NULL ? raster->palette : NULL, raster->palette_size, err))
        return false;
    for (size_t y = 0; y < turned.height; y++) {
        for (size_t x = 0; x < turned.width; x++) {
            const size_t across = turns[orientation].flips_x ? turned.width - 1 - x : x;
            const size_t down = turns[orientation].flips_y ? turned.height - 1 - y : y;
            const size_t from =
                transposes ? across * raster->width + down : down * raster->width + across;

            raster_put(&turned, y * turned.width + x,
                       raster->indices != NULL ? raster->indices[from] : raster->colors[from]);
        }
    }
    raster_free(raster);
    *raster = turned;
    return true;
}
