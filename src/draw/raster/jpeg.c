#include <setjmp.h>
#include <stdio.h>

#include <jerror.h>
#include <jpeglib.h>

#include "draw/raster/exif.h"
#include "draw/raster/format.h"

enum { SEGMENT_BYTES_MAX = 0xFFFF };

struct decoder {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    jmp_buf on_failure;
    struct error *err;
};

static bool begins(struct input *in, size_t offset)
{
    return raster_has_bytes(in, offset, RASTER_BYTES("\xFF\xD8\xFF"));
}

static void fail(j_common_ptr jpeg)
{
    struct decoder *decoder = jpeg->client_data;
    char message[JMSG_LENGTH_MAX];

    jpeg->err->format_message(jpeg, message);
    if (jpeg->err->msg_code == JWRN_JPEG_EOF)
        error_format(decoder->err, 0, "the JPEG is truncated");
    else if (jpeg->err->msg_code == JERR_OUT_OF_MEMORY)
        error_format(decoder->err, 0, "out of memory");
    else
        error_format(decoder->err, 0, "the JPEG is damaged: %s", message);
    longjmp(decoder->on_failure, 1);
}

/* After most warnings libjpeg would make up the pixels that it lacks. */
static void warn(j_common_ptr jpeg, int level)
{
    const int code = jpeg->err->msg_code;

    if (level < 0 && code != JWRN_EXTRANEOUS_DATA && code != JWRN_JFIF_MAJOR &&
        code != JWRN_ADOBE_XFORM && code != JWRN_NOT_SEQUENTIAL)
        fail(jpeg);
}

/* Four samples are CMYK, inverted as Adobe's programs write it. */
static uint32_t color_of(const JSAMPLE *samples, int count)
{
    const unsigned light = count == 4 ? samples[3] : 255;

    return raster_rgb(samples[0] * light / 255, samples[1] * light / 255, samples[2] * light / 255);
}

static void read_rows(j_decompress_ptr jpeg, struct raster *raster)
{
    const int count = jpeg->output_components;
    JSAMPARRAY rows = jpeg->mem->alloc_sarray((j_common_ptr)jpeg, JPOOL_IMAGE,
                                              jpeg->output_width * (JDIMENSION)count, 1);

    for (size_t y = 0; y < raster->height; y++) {
        jpeg_read_scanlines(jpeg, rows, 1);
        for (size_t x = 0; x < raster->width; x++) {
            const JSAMPLE *samples = rows[0] + x * (size_t)count;

            raster_put(raster, y * raster->width + x,
                       count == 1 ? *samples : color_of(samples, count));
        }
    }
}

static NEVER_INLINE bool decode(struct decoder *decoder, struct span bytes, struct raster *raster)
{
    j_decompress_ptr jpeg = &decoder->jpeg;
    struct error *err = decoder->err;

    jpeg_create_decompress(jpeg);
    jpeg_mem_src(jpeg, (const unsigned char *)bytes.text, bytes.len);
    jpeg_save_markers(jpeg, JPEG_APP0 + 1, SEGMENT_BYTES_MAX);
    jpeg_read_header(jpeg, TRUE);

    const size_t width = jpeg->image_width, height = jpeg->image_height;
    if (!raster_size_allowed(width, height, err))
        return false;
    if (jpeg->out_color_space == JCS_UNKNOWN)
        return error_set(err, "the JPEG has an unknown colour space");
    /* Huffman coding takes at least a bit for each block. */
    if (!jpeg->arith_code && width * height / DCTSIZE2 / 8 > bytes.len)
        return error_set(err, "the JPEG is truncated: its header promises %zux%zu pixels", width,
                         height);
    if (jpeg->num_components == 1 ? !raster_init_grey(raster, width, height, err)
                                  : !raster_init(raster, width, height, NULL, 0, err))
        return false;
    jpeg_start_decompress(jpeg);
    read_rows(jpeg, raster);

    const struct jpeg_marker_struct *exif = jpeg->marker_list;
    if (exif != NULL &&
        !raster_orient(raster, (struct span){(const char *)exif->data, exif->data_length}, err))
        return false;
    jpeg_finish_decompress(jpeg);
    return true;
}

static bool try_to_decode(struct decoder *decoder, struct span bytes, struct raster *raster)
{
    if (setjmp(decoder->on_failure))
        return false;
    return decode(decoder, bytes, raster);
}

static bool read_jpeg(struct input *in, struct raster *raster, struct raster_file *file,
                      struct error *err)
{
    const struct span bytes = raster_buffer_all(in);
    struct decoder decoder = {.err = err};

    decoder.jpeg.err = jpeg_std_error(&decoder.errors);
    decoder.jpeg.client_data = &decoder;
    decoder.errors.error_exit = fail;
    decoder.errors.emit_message = warn;

    const bool ok = try_to_decode(&decoder, bytes, raster);
    if (ok)
        file->len = bytes.len - decoder.jpeg.src->bytes_in_buffer;
    jpeg_destroy_decompress(&decoder.jpeg);
    return ok;
}

const struct raster_format raster_jpeg = {"JPEG", begins, read_jpeg};
