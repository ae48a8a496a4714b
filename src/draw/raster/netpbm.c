#include <inttypes.h>

#include "draw/raster/format.h"

/* PBM, PGM and PPM, plain and raw. Having no compression, they may be far larger than others. */

#define PIXELS_MAX ((uint64_t)1 << 34)

enum { SAMPLE_MAX = 65535, NO_BYTE = -1 };

struct decoder {
    struct input *in;
    size_t at; /* Within what is buffered. */
    uint64_t rows, cols, maximum;
    unsigned channels;
    bool bitmap, raw;
};

static int peek(struct decoder *decoder)
{
    if (decoder->at >= input_buffered(decoder->in).len && !input_need(decoder->in, decoder->at + 1))
        return NO_BYTE;
    return (uint8_t)input_buffered(decoder->in).text[decoder->at];
}

static bool is_space(int c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static void skip_comment(struct decoder *decoder)
{
    for (int c = peek(decoder); c != '\n' && c != '\r' && c != NO_BYTE; c = peek(decoder))
        decoder->at++;
}

/* A plain bitmap needs nothing between its digits, so `digits` may be 1. Too large a number is
 * read as UINT64_MAX. */
static bool read_number(struct decoder *decoder, size_t digits, uint64_t *number)
{
    int c = peek(decoder);

    for (; is_space(c) || c == '#'; c = peek(decoder)) {
        if (c == '#')
            skip_comment(decoder);
        else
            decoder->at++;
    }
    if (!ascii_is_digit((char)c))
        return false;
    for (*number = 0; digits > 0 && ascii_is_digit((char)peek(decoder)); digits--) {
        const unsigned digit = (unsigned)peek(decoder) - '0';

        *number = *number < UINT64_MAX / 10 ? *number * 10 + digit : UINT64_MAX;
        decoder->at++;
    }
    return true;
}

static bool begins(struct input *in, size_t offset)
{
    struct decoder decoder = {.in = in, .at = offset};

    if (peek(&decoder) != 'P')
        return false;
    decoder.at++;
    const int kind = peek(&decoder);
    decoder.at++;
    return kind >= '1' && kind <= '6' && (is_space(peek(&decoder)) || peek(&decoder) == '#');
}

static bool read_header(struct decoder *decoder, struct error *err)
{
    const int kind = input_buffered(decoder->in).text[1] - '1';

    decoder->at = 2;
    decoder->raw = kind >= 3;
    decoder->bitmap = kind % 3 == 0;
    decoder->channels = kind % 3 == 2 ? 3 : 1;
    decoder->maximum = 1;
    if (!read_number(decoder, SIZE_MAX, &decoder->cols) ||
        !read_number(decoder, SIZE_MAX, &decoder->rows) ||
        (!decoder->bitmap && !read_number(decoder, SIZE_MAX, &decoder->maximum)))
        return error_set(err, "the picture's header is damaged or truncated");
    if (decoder->rows == 0 || decoder->cols == 0)
        return error_set(err, "the picture has no pixels");
    if (decoder->maximum == 0 || decoder->maximum > SAMPLE_MAX)
        return error_set(err, "the picture's greatest value must be from 1 to %d", SAMPLE_MAX);
    if (decoder->raw && peek(decoder) == '#')
        skip_comment(decoder);
    decoder->at += decoder->raw;
    return decoder->cols <= PIXELS_MAX / decoder->rows ||
           error_set(err, "a picture of %" PRIu64 "x%" PRIu64 " is past the limit of 2^34 pixels",
                     decoder->cols, decoder->rows);
}

static bool report_truncation(const struct decoder *decoder, struct error *err)
{
    return error_set(err,
                     "the picture is truncated: its header promises %" PRIu64 "x%" PRIu64 " pixels",
                     decoder->cols, decoder->rows);
}

static bool read_sample(struct decoder *decoder, uint64_t *sample, struct error *err)
{
    if (decoder->raw) {
        const uint8_t *bytes = (const uint8_t *)input_buffered(decoder->in).text + decoder->at;
        const bool wide = decoder->maximum > UINT8_MAX;

        *sample = wide ? (uint64_t)bytes[0] << 8 | bytes[1] : bytes[0];
        decoder->at += 1U + wide;
    } else if (!read_number(decoder, decoder->bitmap ? 1 : SIZE_MAX, sample)) {
        return peek(decoder) == NO_BYTE
                   ? report_truncation(decoder, err)
                   : error_set(err, "the picture has a pixel that is no number");
    }
    return *sample <= decoder->maximum ||
           error_set(err, "the picture has a value above %" PRIu64, decoder->maximum);
}

static bool read_row(struct decoder *decoder, struct raster *raster, size_t y, struct error *err)
{
    if (decoder->bitmap && decoder->raw) {
        const uint8_t *bytes = (const uint8_t *)input_buffered(decoder->in).text + decoder->at;
        uint8_t *row = raster->indices + y * raster->width;

        for (size_t x = 0; x < decoder->cols; x++)
            row[x] = bytes[x / 8] >> (7 - x % 8) & 1;
        decoder->at += (decoder->cols + 7) / 8;
        return true;
    }
    for (size_t x = 0; x < decoder->cols; x++) {
        uint64_t sample;
        uint32_t value = 0;

        for (unsigned channel = 0; channel < decoder->channels; channel++) {
            if (!read_sample(decoder, &sample, err))
                return false;
            if (!decoder->bitmap && decoder->maximum != UINT8_MAX)
                sample = sample * UINT8_MAX / decoder->maximum;
            value = value << 8 | (uint32_t)sample;
        }
        raster_put(raster, y * raster->width + x, value);
    }
    return true;
}

static bool init_raster(const struct decoder *decoder, struct raster *raster, struct error *err)
{
    static const uint32_t bits[] = {RASTER_WHITE, RASTER_BLACK};

    if (decoder->bitmap)
        return raster_init(raster, decoder->cols, decoder->rows, bits, COUNT(bits), err);
    return decoder->channels == 1 ? raster_init_grey(raster, decoder->cols, decoder->rows, err)
                                  : raster_init(raster, decoder->cols, decoder->rows, NULL, 0, err);
}

static bool read_netpbm(struct input *in, struct raster *raster, struct raster_file *file,
                        struct error *err)
{
    struct decoder decoder = {.in = in};

    if (!read_header(&decoder, err))
        return false;

    /* Nothing is allocated for pixels that are only promised. */
    const uint64_t sample_bytes = decoder.raw && decoder.maximum > UINT8_MAX ? 2 : 1;
    const uint64_t least_row_bytes = decoder.bitmap && decoder.raw
                                         ? (decoder.cols + 7) / 8
                                         : decoder.cols * decoder.channels * sample_bytes;
    if (!input_need(in, decoder.at + decoder.rows * least_row_bytes))
        return report_truncation(&decoder, err);
    if (!init_raster(&decoder, raster, err))
        return false;
    for (size_t y = 0; y < decoder.rows; y++)
        if (!read_row(&decoder, raster, y, err))
            return false;
    while (!decoder.raw && (peek(&decoder) == ' ' || peek(&decoder) == '\r'))
        decoder.at++;
    if (!decoder.raw && peek(&decoder) == '\n')
        decoder.at++;
    file->len = decoder.at;
    return true;
}

const struct raster_format raster_netpbm = {"Netpbm", begins, read_netpbm};
