/* Reads text in any encoding that iconv knows as UTF-8. */
#ifndef TEXT_DECODER_H
#define TEXT_DECODER_H

#include <iconv.h>

#include "base/input.h"

enum { DECODER_LEAST_ROOM = 32 };

struct decoder {
    iconv_t converter;
    size_t unit; /* the bytes to pass over after a fault */
    bool flushed;
};

/* On failure there is nothing to close. */
bool decoder_open(struct decoder *decoder, const char *encoding, struct error *err);

/* Like input_read(), into at least DECODER_LEAST_ROOM bytes. What is not valid in the encoding
 * becomes the byte 0xFF, which is not UTF-8 either. */
size_t decoder_read(struct decoder *decoder, struct input *in, char *text, size_t room);

void decoder_close(struct decoder *decoder);

#endif
