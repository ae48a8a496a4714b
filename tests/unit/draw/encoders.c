#include "unit/draw/encoders.h"

#include <stdio.h>
#include <stdlib.h>

#include <gif_lib.h>
#include <jpeglib.h>

#include "unit/unit.h"

struct output encode_png(const struct raster *raster)
{
    struct output out = output_in_memory();
    struct error err;

    ck_assert(raster_write_png(&out, raster, &err));
    return out;
}

static void put_rgb(struct output *out, uint32_t color)
{
    for (unsigned channel = 3; channel-- > 0;)
        output_char(out, (char)raster_channel(color, channel));
}

struct output encode_jpeg(const struct raster *raster, int quality)
{
    struct output out = output_in_memory(), row = output_in_memory();
    struct jpeg_compress_struct jpeg;
    struct jpeg_error_mgr errors;
    unsigned char *bytes = NULL;
    unsigned long len = 0;

    jpeg.err = jpeg_std_error(&errors);
    jpeg_create_compress(&jpeg);
    jpeg_mem_dest(&jpeg, &bytes, &len);
    jpeg.image_width = (JDIMENSION)raster->width;
    jpeg.image_height = (JDIMENSION)raster->height;
    jpeg.input_components = 3;
    jpeg.in_color_space = JCS_RGB;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, quality, TRUE);
    jpeg_start_compress(&jpeg, TRUE);
    for (size_t y = 0; y < raster->height; y++) {
        output_clear(&row);
        for (size_t x = 0; x < raster->width; x++)
            put_rgb(&row, raster_color(raster, y * raster->width + x));
        jpeg_write_scanlines(&jpeg, &(JSAMPROW){(JSAMPROW)row.data}, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    output_bytes(&out, bytes, len);
    free(bytes);
    output_free(&row);
    return out;
}

static void put_little_endian(struct output *out, size_t number, size_t len)
{
    for (; len > 0; len--, number >>= 8)
        output_char(out, (char)(number & 0xFF));
}

struct output encode_bmp(const struct raster *raster)
{
    const size_t pixel_bytes = raster->indices != NULL ? 1 : 3;
    const size_t row_bytes = (raster->width * pixel_bytes + 3) / 4 * 4;
    const size_t offset = 54 + (raster->indices != NULL ? 4 * raster->palette_size : 0);
    const size_t header[] = {offset + row_bytes * raster->height,
                             0,
                             offset,
                             40,
                             raster->width,
                             raster->height,
                             1 | pixel_bytes * 8 << 16,
                             0,
                             0,
                             0,
                             0,
                             0,
                             0};
    struct output out = output_in_memory();

    output_string(&out, "BM");
    for (size_t i = 0; i < COUNT(header); i++)
        put_little_endian(&out, header[i], 4);
    for (size_t i = 0; out.len < offset; i++)
        put_little_endian(&out, raster->palette[i], 4);
    for (size_t y = raster->height; y-- > 0;) {
        for (size_t pixel = y * raster->width; pixel < (y + 1) * raster->width; pixel++)
            put_little_endian(
                &out, raster->indices != NULL ? raster->indices[pixel] : raster->colors[pixel],
                pixel_bytes);
        output_repeat(&out, 0, row_bytes - raster->width * pixel_bytes);
    }
    return out;
}

struct output encode_ppm(const struct raster *raster)
{
    struct output out = output_in_memory();

    output_format(&out, "P6 %zu %zu 255\n", raster->width, raster->height);
    for (size_t pixel = 0; pixel < raster_size(raster); pixel++)
        put_rgb(&out, raster_color(raster, pixel));
    return out;
}

struct output encode_plain_ppm(const struct raster *raster)
{
    struct output out = output_in_memory();

    output_format(&out, "P3\n# a comment\n%zu %zu\n255\n", raster->width, raster->height);
    for (size_t pixel = 0; pixel < raster_size(raster); pixel++) {
        const uint32_t color = raster_color(raster, pixel);

        output_format(&out, "%u %u %u\n", raster_channel(color, 2), raster_channel(color, 1),
                      raster_channel(color, 0));
    }
    return out;
}

static int put_gif_bytes(GifFileType *gif, const GifByteType *bytes, int len)
{
    output_bytes(gif->UserData, bytes, (size_t)len);
    return len;
}

struct output encode_gif(const struct raster *raster)
{
    const int width = (int)raster->width, height = (int)raster->height;
    struct output out = output_in_memory();
    ColorMapObject *map = GifMakeMapObject(RASTER_PALETTE_MAX, NULL);
    GifFileType *gif = EGifOpen(&out, put_gif_bytes, NULL);

    for (size_t i = 0; i < raster->palette_size; i++)
        map->Colors[i] =
            (GifColorType){(GifByteType)(raster->palette[i] >> 16),
                           (GifByteType)(raster->palette[i] >> 8), (GifByteType)raster->palette[i]};
    ck_assert(EGifPutScreenDesc(gif, width, height, 8, 0, map) == GIF_OK &&
              EGifPutImageDesc(gif, 0, 0, width, height, false, NULL) == GIF_OK &&
              EGifPutLine(gif, raster->indices, width * height) == GIF_OK &&
              EGifCloseFile(gif, NULL) == GIF_OK);
    GifFreeMapObject(map);
    return out;
}

struct raster decode_picture(struct span bytes)
{
    struct input in = input_from_memory(bytes);
    struct raster raster;
    struct raster_file file;
    struct error err;

    ck_assert_msg(raster_read(&in, &raster, &file, &err), "%s", err.text);
    ck_assert_uint_eq(file.len, bytes.len);
    input_close(&in, &err);
    return raster;
}
