#include "words/read/decoder.h"

#include <errno.h>

enum { WIDEST_UNIT = 4 };

/* The size of a NUL tells UTF-16 and UTF-32, under any of their names, from the rest. */
static size_t find_unit(iconv_t converter)
{
    for (size_t unit = 1; unit <= WIDEST_UNIT; unit *= 2) {
        char zeros[WIDEST_UNIT] = {0}, text[DECODER_LEAST_ROOM];
        char *from = zeros, *to = text;
        size_t left = unit, room = sizeof text;

        if (iconv(converter, &from, &left, &to, &room) != (size_t)-1 || errno != EINVAL)
            return unit;
    }
    return 1;
}

static bool open_converter(iconv_t *converter, const char *encoding, struct error *err)
{
    *converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)*converter != -1)
        return true;
    if (errno != EINVAL)
        return error_system(err, encoding, errno);
    return error_set(err, "unknown encoding '%s'; iconv -l lists them", encoding);
}

bool word_decoder_open(struct word_decoder *decoder, const char *encoding, struct error *err)
{
    iconv_t probe; /* A reset would not make a converter look for a byte order mark again. */

    if (!open_converter(&probe, encoding, err))
        return false;
    *decoder = (struct word_decoder){.unit = find_unit(probe)};

    const bool ok = open_converter(&decoder->converter, encoding, err);
    iconv_close(probe);
    return ok;
}

size_t word_decoder_read(struct word_decoder *decoder, struct input *in, char *text, size_t room)
{
    char *to = text;

    while (to == text && input_need(in, 1)) {
        const size_t buffered = input_buffered(in).len;
        char *from = in->data + in->start;
        size_t left = buffered;
        const int problem =
            iconv(decoder->converter, &from, &left, &to, &room) == (size_t)-1 ? errno : 0;

        input_take(in, buffered - left);
        if (problem == 0 || problem == E2BIG || room == 0 || (problem == EINVAL && input_fill(in)))
            continue;
        input_take(in, MIN(decoder->unit, left));
        *to++ = (char)0xFF;
    }
    if (to == text && !decoder->flushed) { /* A letter may be held back to see if a mark follows. */
        iconv(decoder->converter, NULL, NULL, &to, &room);
        decoder->flushed = true;
    }
    return (size_t)(to - text);
}

void word_decoder_close(struct word_decoder *decoder)
{
    iconv_close(decoder->converter);
}
