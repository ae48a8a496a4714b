#include "draw/raster/format.h"

#include <inttypes.h>

bool raster_has_bytes(struct input *in, size_t offset, struct span bytes)
{
    for (size_t i = 0; i < bytes.len; i++)
        if (!input_need(in, offset + i + 1) || input_buffered(in).text[offset + i] != bytes.text[i])
            return false;
    return true;
}

struct span raster_buffer_all(struct input *in)
{
    while (input_fill(in))
        continue;
    return input_buffered(in);
}

bool raster_size_allowed(uint64_t width, uint64_t height, struct error *err)
{
    if (width == 0 || height == 0)
        return error_set(err, "the picture has no pixels");
    return width <= RASTER_PIXELS_MAX / height ||
           error_set(err, "a picture of %" PRIu64 "x%" PRIu64 " is past the limit of 2^28 pixels",
                     width, height);
}

static bool begins_webp(struct input *in, size_t offset)
{
    return raster_has_bytes(in, offset, RASTER_BYTES("RIFF")) &&
           raster_has_bytes(in, offset + 8, RASTER_BYTES("WEBP"));
}

static bool begins_tiff(struct input *in, size_t offset)
{
    return raster_has_bytes(in, offset, RASTER_BYTES("II*\0")) ||
           raster_has_bytes(in, offset, RASTER_BYTES("MM\0*"));
}

static bool begins_heif(struct input *in, size_t offset)
{
    return raster_has_bytes(in, offset, RASTER_BYTES("\0\0\0")) &&
           raster_has_bytes(in, offset + 4, RASTER_BYTES("ftyp"));
}

static bool begins_pdf(struct input *in, size_t offset)
{
    return raster_has_bytes(in, offset, RASTER_BYTES("%PDF-"));
}

static const struct raster_format webp = {"WebP", begins_webp, NULL};
static const struct raster_format tiff = {"TIFF", begins_tiff, NULL};
static const struct raster_format heif = {"HEIF, AVIF or MP4", begins_heif, NULL};
static const struct raster_format pdf = {"PDF", begins_pdf, NULL};

static const struct raster_format *const formats[] = {
    &raster_png, &raster_jpeg, &raster_gif, &raster_bmp, &raster_netpbm, &webp, &tiff, &heif, &pdf,
};

const struct raster_format *raster_format_at(struct input *in, size_t offset)
{
    for (size_t i = 0; i < COUNT(formats); i++)
        if (formats[i]->begins(in, offset))
            return formats[i];
    return NULL;
}

/* Cameras and editors leave data of their own after a picture. */
static void take_trailing_data(struct input *in, struct raster_file *file)
{
    if (file->format == &raster_netpbm || input_buffered(in).len == file->len ||
        raster_format_at(in, file->len) != NULL)
        return;

    const struct span all = raster_buffer_all(in);
    if (file->format == &raster_jpeg || span_has(span_after(all, file->len), '\0'))
        file->len = all.len;
}

bool raster_read(struct input *in, struct raster *raster, struct raster_file *file,
                 struct error *err)
{
    *raster = (struct raster){0};
    *file = (struct raster_file){.format = raster_format_at(in, 0)};
    if (file->format == NULL)
        return error_set(err, "not a PNG, JPEG, GIF, BMP or Netpbm picture");
    if (file->format->read == NULL)
        return error_set(err, "%s is not read; convert it to PNG", file->format->name);
    if (!file->format->read(in, raster, file, err)) {
        raster_free(raster);
        return false;
    }
    take_trailing_data(in, file);
    return true;
}
