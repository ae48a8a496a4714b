#include <gif_lib.h>

#include "draw/raster/format.h"

enum { LZW_RATIO_MAX = 4096 };

struct decoder {
    GifFileType *gif;
    struct span rest;
    bool ran_out;
    int clear_index;
};

static bool begins(struct input *in, size_t offset)
{
    return raster_has_bytes(in, offset, RASTER_BYTES("GIF87a")) ||
           raster_has_bytes(in, offset, RASTER_BYTES("GIF89a"));
}

static int take_bytes(GifFileType *gif, GifByteType *bytes, int wanted)
{
    struct decoder *decoder = gif->UserData;
    const size_t len = MIN((size_t)wanted, decoder->rest.len);

    memcpy(bytes, decoder->rest.text, len);
    decoder->rest = span_after(decoder->rest, len);
    decoder->ran_out |= len < (size_t)wanted;
    return (int)len;
}

static bool report(const struct decoder *decoder, int code, struct error *err)
{
    const char *cause = GifErrorString(code);

    if (decoder->ran_out)
        return error_set(err, "the GIF is truncated");
    if (code == D_GIF_ERR_NOT_ENOUGH_MEM)
        return error_no_memory(err);
    return error_set(err, "the GIF is damaged: %s", cause != NULL ? cause : "bad image data");
}

static bool read_extension(struct decoder *decoder)
{
    GraphicsControlBlock control;
    GifByteType *block;
    int code;

    if (DGifGetExtension(decoder->gif, &code, &block) == GIF_ERROR)
        return false;
    if (code == GRAPHICS_EXT_FUNC_CODE && block != NULL &&
        DGifExtensionToGCB(block[0], block + 1, &control) == GIF_OK)
        decoder->clear_index = control.TransparentColor;
    while (block != NULL)
        if (DGifGetExtensionNext(decoder->gif, &block) == GIF_ERROR)
            return false;
    return true;
}

static bool skip_frame(GifFileType *gif)
{
    GifByteType *block;
    int code_size;

    if (DGifGetCode(gif, &code_size, &block) == GIF_ERROR)
        return false;
    while (block != NULL)
        if (DGifGetCodeNext(gif, &block) == GIF_ERROR)
            return false;
    return true;
}

static bool read_rows(GifFileType *gif, struct raster *raster)
{
    static const struct {
        size_t first, step;
    } passes[] = {{0, 1}, {0, 8}, {4, 8}, {2, 4}, {1, 2}};
    const GifImageDesc frame = gif->Image;

    for (size_t i = frame.Interlace; i < (frame.Interlace ? COUNT(passes) : 1); i++) {
        for (size_t y = passes[i].first; y < (size_t)frame.Height; y += passes[i].step) {
            uint8_t *row = raster->indices + ((size_t)frame.Top + y) * raster->width;

            if (DGifGetLine(gif, row + frame.Left, frame.Width) == GIF_ERROR)
                return false;
        }
    }
    return true;
}

static bool read_frame(struct decoder *decoder, struct raster *raster, struct error *err)
{
    const GifFileType *gif = decoder->gif;
    const GifImageDesc frame = gif->Image;
    const ColorMapObject *map = frame.ColorMap != NULL ? frame.ColorMap : gif->SColorMap;
    const size_t width = (size_t)MAX(gif->SWidth, frame.Left + frame.Width);
    const size_t height = (size_t)MAX(gif->SHeight, frame.Top + frame.Height);
    uint32_t palette[RASTER_PALETTE_MAX] = {0};

    if (map == NULL || frame.Width <= 0)
        return report(decoder, map == NULL ? D_GIF_ERR_NO_COLOR_MAP : D_GIF_ERR_IMAGE_DEFECT, err);
    for (int i = 0; i < map->ColorCount; i++)
        palette[i] = raster_rgb(map->Colors[i].Red, map->Colors[i].Green, map->Colors[i].Blue) |
                     (i == decoder->clear_index ? RASTER_CLEAR : 0);
    if (!raster_size_allowed(width, height, err))
        return false;
    if ((size_t)frame.Width * (size_t)frame.Height / LZW_RATIO_MAX > decoder->rest.len)
        return error_set(err, "the GIF is truncated: its header promises %zux%zu pixels", width,
                         height);
    if (!raster_init(raster, width, height, palette, RASTER_PALETTE_MAX, err))
        return false;
    if ((size_t)frame.Width < width || (size_t)frame.Height < height)
        memset(raster->indices,
               decoder->clear_index >= 0 ? decoder->clear_index : gif->SBackGroundColor,
               raster_size(raster));
    return read_rows(decoder->gif, raster) || report(decoder, gif->Error, err);
}

static bool read_records(struct decoder *decoder, struct raster *raster, struct raster_file *file,
                         struct error *err)
{
    GifFileType *gif = decoder->gif;
    GifRecordType type;

    while (DGifGetRecordType(gif, &type) == GIF_OK) {
        if (type == TERMINATE_RECORD_TYPE)
            return raster->indices != NULL || error_set(err, "the picture has no pixels");
        if (type == EXTENSION_RECORD_TYPE) {
            if (!read_extension(decoder))
                break;
        } else if (DGifGetImageDesc(gif) == GIF_ERROR) {
            break;
        } else if (raster->indices != NULL) {
            file->is_animated = true;
            if (!skip_frame(gif))
                break;
        } else if (!read_frame(decoder, raster, err)) {
            return false;
        }
    }
    return report(decoder, gif->Error, err);
}

static bool read_gif(struct input *in, struct raster *raster, struct raster_file *file,
                     struct error *err)
{
    struct decoder decoder = {.rest = raster_buffer_all(in), .clear_index = NO_TRANSPARENT_COLOR};
    int code = 0;

    decoder.gif = DGifOpen(&decoder, take_bytes, &code);
    if (decoder.gif == NULL)
        return report(&decoder, code, err);

    const bool ok = read_records(&decoder, raster, file, err);
    file->len = input_buffered(in).len - decoder.rest.len;
    DGifCloseFile(decoder.gif, &code);
    return ok;
}

const struct raster_format raster_gif = {"GIF", begins, read_gif};
