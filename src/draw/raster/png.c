#include <png.h>
#include <stdlib.h>

#include "draw/raster/format.h"

enum {
    SIGNATURE_BYTES = 8,
    CHUNK_FRAME_BYTES = 12, /* The length, the type and the checksum. */
    DEFLATE_RATIO_MAX = 1032,
    LARGE_PIXELS = 1 << 22, /* From here on, compressing well would take most of the time. */
};

static bool begins(struct input *in, size_t offset)
{
    return raster_has_bytes(in, offset, RASTER_BYTES("\x89PNG"));
}

static void fail(png_structp png, const char *message)
{
    error_format(png_get_error_ptr(png), 0, "%s", message);
    png_longjmp(png, 1);
}

/* The warnings are about chunks that do not change the pixels. */
static void ignore(png_structp png, const char *message)
{
    (void)png;
    (void)message;
}

/* Makes libpng's four bytes a pixel the same as a colour in a uint32_t. */
static void use_native_colors(png_structp png)
{
    png_set_invert_alpha(png);
#if __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    png_set_bgr(png);
#else
    png_set_swap_alpha(png);
#endif
}

static png_bytep row_of(const struct raster *raster, size_t y)
{
    return raster->indices != NULL ? raster->indices + y * raster->width
                                   : (png_bytep)(raster->colors + y * raster->width);
}

/* Buffers the chunks up to the last, so that a file cut short fails before pixels are allocated. */
static bool buffer_chunks(struct input *in, struct raster_file *file, struct error *err)
{
    size_t len = SIGNATURE_BYTES;

    if (input_need(in, len) && png_sig_cmp((png_const_bytep)input_buffered(in).text, 0, len) != 0)
        return error_set(err, "the PNG is damaged: its line ends were changed as if it were text");
    while (input_need(in, len + CHUNK_FRAME_BYTES)) {
        const char *chunk = input_buffered(in).text + len;

        len += CHUNK_FRAME_BYTES + (size_t)raster_number(chunk, 4, true);
        file->is_animated |= memcmp(chunk + 4, "acTL", 4) == 0;
        if (memcmp(chunk + 4, "IEND", 4) == 0 && input_need(in, len)) {
            file->len = len;
            return true;
        }
    }
    return error_set(err, "the PNG is truncated after %zu bytes", input_buffered(in).len);
}

static void take_bytes(png_structp png, png_bytep bytes, size_t len)
{
    struct span *rest = png_get_io_ptr(png);

    if (len > rest->len)
        png_error(png, "it ends too soon");
    memcpy(bytes, rest->text, len);
    *rest = span_after(*rest, len);
}

/* Fills in the palette of a picture that has one, or that has up to 256 greys. */
static size_t read_palette(png_structp png, png_infop info, uint32_t *palette)
{
    const unsigned size = 1U << png_get_bit_depth(png, info);
    png_colorp entries = NULL;
    png_bytep alphas = NULL;
    png_color_16p clear = NULL;
    int entry_count = 0, alpha_count = 0;

    png_get_tRNS(png, info, &alphas, &alpha_count, &clear);
    if (png_get_color_type(png, info) == PNG_COLOR_TYPE_GRAY) {
        for (unsigned i = 0; i < size; i++)
            palette[i] = i * 255 / (size - 1) * 0x010101 |
                         (clear != NULL && clear->gray == i ? RASTER_CLEAR : 0);
        return size;
    }
    png_get_PLTE(png, info, &entries, &entry_count);
    for (int i = 0; i < entry_count; i++)
        palette[i] = raster_rgb(entries[i].red, entries[i].green, entries[i].blue) |
                     (i < alpha_count ? (255U - alphas[i]) << 24 : 0);
    return size;
}

static bool prepare(png_structp png, png_infop info, struct raster *raster, struct error *err)
{
    const size_t width = png_get_image_width(png, info), height = png_get_image_height(png, info);
    const int type = png_get_color_type(png, info);
    uint32_t palette[RASTER_PALETTE_MAX] = {0};

    if (type == PNG_COLOR_TYPE_PALETTE ||
        (type == PNG_COLOR_TYPE_GRAY && png_get_bit_depth(png, info) <= 8)) {
        const size_t palette_size = read_palette(png, info, palette);

        png_set_packing(png);
        return raster_init(raster, width, height, palette, palette_size, err);
    }
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_filler(
        png, 0, __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
    use_native_colors(png);
    return raster_init(raster, width, height, NULL, 0, err);
}

static NEVER_INLINE bool decode(png_structp png, png_infop info, size_t len, struct raster *raster,
                                struct error *err)
{

    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);

    const uint64_t height = png_get_image_height(png, info);
    if (!raster_size_allowed(png_get_image_width(png, info), height, err))
        return false;
    if (height * png_get_rowbytes(png, info) / DEFLATE_RATIO_MAX > len)
        png_error(png, "its header promises more pixels than it holds");
    if (!prepare(png, info, raster, err))
        return false;

    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int pass = 0; pass < passes; pass++)
        for (size_t y = 0; y < raster->height; y++)
            png_read_row(png, row_of(raster, y), NULL);
    png_read_end(png, NULL);
    return true;
}

static bool try_to_decode(png_structp png, png_infop info, size_t len, struct raster *raster,
                          struct error *err)
{
    if (setjmp(png_jmpbuf(png))) {
        error_prefix(err, "the PNG is damaged: ");
        return false;
    }
    return decode(png, info, len, raster, err);
}

static bool read_png(struct input *in, struct raster *raster, struct raster_file *file,
                     struct error *err)
{
    if (!buffer_chunks(in, file, err))
        return false;

    struct span rest = {input_buffered(in).text, file->len};
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, err, fail, ignore);
    png_infop info = png_create_info_struct(png);

    png_set_read_fn(png, &rest, take_bytes);
    const bool ok =
        info != NULL ? try_to_decode(png, info, file->len, raster, err) : error_no_memory(err);
    png_destroy_read_struct(&png, &info, NULL);
    return ok;
}

const struct raster_format raster_png = {"PNG", begins, read_png};

static void put_bytes(png_structp png, png_bytep bytes, size_t len)
{
    output_bytes(png_get_io_ptr(png), bytes, len);
}

static void flush_nothing(png_structp png)
{
    (void)png;
}

static void write_indexed_header(png_structp png, png_infop info, const struct raster *raster)
{
    const int size = (int)raster->palette_size;
    png_color entries[RASTER_PALETTE_MAX];
    png_byte alphas[RASTER_PALETTE_MAX];
    int depth = 1, alpha_count = 0;

    while (1 << depth < size)
        depth *= 2;
    for (int i = 0; i < size; i++) {
        const uint32_t color = raster->palette[i];

        entries[i] = (png_color){(png_byte)(color >> 16), (png_byte)(color >> 8), (png_byte)color};
        alphas[i] = (png_byte)(255 - raster_channel(color, 3));
        alpha_count = alphas[i] < 255 ? i + 1 : alpha_count;
    }
    png_set_IHDR(png, info, (png_uint_32)raster->width, (png_uint_32)raster->height, depth,
                 PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_set_PLTE(png, info, entries, size);
    if (alpha_count > 0)
        png_set_tRNS(png, info, alphas, alpha_count, NULL);
    png_set_check_for_invalid_index(png, 0);
    png_write_info(png, info);
    png_set_packing(png);
}

static void write_color_header(png_structp png, png_infop info, const struct raster *raster)
{
    uint32_t all = 0;

    for (size_t pixel = 0; pixel < raster_size(raster); pixel++)
        all |= raster->colors[pixel];

    const bool is_opaque = (all & RASTER_CLEAR) == 0;
    png_set_IHDR(png, info, (png_uint_32)raster->width, (png_uint_32)raster->height, 8,
                 is_opaque ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_RGB_ALPHA, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png, info);
    if (is_opaque)
        png_set_filler(png, 0,
                       __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? PNG_FILLER_AFTER
                                                                 : PNG_FILLER_BEFORE);
    use_native_colors(png);
}

static NEVER_INLINE void encode(png_structp png, png_infop info, const struct raster *raster)
{
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    if (raster_size(raster) >= LARGE_PIXELS) {
        png_set_compression_level(png, 1);
        png_set_filter(png, 0, raster->indices != NULL ? PNG_FILTER_NONE : PNG_FILTER_UP);
    }
    if (raster->indices != NULL)
        write_indexed_header(png, info, raster);
    else
        write_color_header(png, info, raster);
    for (size_t y = 0; y < raster->height; y++)
        png_write_row(png, row_of(raster, y));
    png_write_end(png, NULL);
}

static bool try_to_encode(png_structp png, png_infop info, const struct raster *raster)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    encode(png, info, raster);
    return true;
}

bool raster_write_png(struct output *out, const struct raster *raster, struct error *err)
{
    if (MAX(raster->width, raster->height) > PNG_UINT_31_MAX)
        return error_set(err, "the picture is too large for a PNG");

    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, err, fail, ignore);
    png_infop info = png_create_info_struct(png);

    png_set_write_fn(png, out, put_bytes, flush_nothing);
    const bool ok = info != NULL ? try_to_encode(png, info, raster) : error_no_memory(err);
    png_destroy_write_struct(&png, &info);
    return ok;
}
