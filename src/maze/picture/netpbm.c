#include "maze/picture/netpbm.h"

#include <inttypes.h>

#include "maze/drawn/area.h"
#include "maze/drawn/parse.h"
#include "maze/write/palette.h"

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

bool maze_picture_follows(struct input *in, size_t offset)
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
    return maze_size_allowed(decoder->rows, decoder->cols, err);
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

/* Our own colours keep their meaning. Any other strong one is floor, and may be a path. */
static uint8_t symbol_for(uint32_t color)
{
    static const char symbols[MAZE_PAINTS + 1] = "1 .oSG";
    const uint32_t red = color >> 16, green = color >> 8 & 0xFF, blue = color & 0xFF;
    const uint32_t most = MAX(red, MAX(green, blue)), least = MIN(red, MIN(green, blue));

    for (size_t ink = 0; ink < MAZE_PAINTS; ink++)
        if (color == maze_palette[ink])
            return (uint8_t)symbols[ink];
    if (most - least >= 128)
        return '?';
    return red + green + blue < 3 * 128 ? '1' : ' ';
}

static bool read_row(struct decoder *decoder, uint8_t *symbols, struct error *err)
{
    if (decoder->bitmap && decoder->raw) {
        const uint8_t *bytes = (const uint8_t *)input_buffered(decoder->in).text + decoder->at;

        for (size_t x = 0; x < decoder->cols; x++)
            symbols[x] = bytes[x / 8] << x % 8 & 0x80 ? '1' : ' ';
        decoder->at += (decoder->cols + 7) / 8;
        return true;
    }
    for (size_t x = 0; x < decoder->cols; x++) {
        uint64_t sample;
        uint32_t color = 0;

        for (unsigned channel = 0; channel < decoder->channels; channel++) {
            if (!read_sample(decoder, &sample, err))
                return false;
            color = color << 8 | (uint32_t)(decoder->bitmap ? (1 - sample) * 255
                                                            : sample * 255 / decoder->maximum);
        }
        symbols[x] = symbol_for(decoder->channels == 1 ? color * 0x010101 : color);
    }
    return true;
}

bool maze_read_picture(struct input *in, struct maze *maze, struct error *err)
{
    struct decoder decoder = {.in = in};

    maze->form = "picture";
    if (!read_header(&decoder, err) || !maze_add_drawing(maze, err))
        return false;

    /* Nothing is allocated for pixels that are only promised. */
    const uint64_t sample_bytes = decoder.raw && decoder.maximum > UINT8_MAX ? 2 : 1;
    const uint64_t least_row_bytes = decoder.bitmap && decoder.raw
                                         ? (decoder.cols + 7) / 8
                                         : decoder.cols * decoder.channels * sample_bytes;
    if (!input_need(in, decoder.at + decoder.rows * least_row_bytes))
        return report_truncation(&decoder, err);
    if (!maze_sheet_init(&maze->drawing->sheet, decoder.rows, decoder.cols, err))
        return false;
    for (size_t y = 0; y < decoder.rows; y++)
        if (!read_row(&decoder, maze->drawing->sheet.storage + y * decoder.cols, err))
            return false;
    if (!decoder.raw && peek(&decoder) == '\n')
        decoder.at++;
    maze->text = (struct span){input_buffered(in).text, decoder.at};
    return true;
}

static void swap_black_and_white(struct maze_sheet *sheet)
{
    for (uint8_t *symbol = sheet->storage; symbol < sheet->storage + sheet->count * sheet->width;
         symbol++)
        *symbol = *symbol == '1' ? ' ' : *symbol == ' ' ? '1' : *symbol;
}

bool maze_parse_picture(struct maze *maze, const struct maze_hints *hints, struct error *err)
{
    bool unsure;

    if (hints->wall_count > 0 && strcmp(hints->walls[0], "0") == 0)
        swap_black_and_white(&maze->drawing->sheet);
    else if (hints->wall_count > 0 && strcmp(hints->walls[0], "1") != 0)
        return error_set(err, "--walls: in a picture, 1 is black and 0 is white");
    maze->drawing->area = maze_find_area(&maze->drawing->sheet, maze->drawing->counts, &unsure);
    maze->drawing->roles['1'] = MAZE_IS_WALL;
    if (unsure && hints->wall_count == 0)
        maze_doubt(maze, "it has no black border, but took black for the wall (--walls 0)");
    return maze_complete(maze, hints, err);
}
