/* Reads text in any encoding that iconv knows as UTF-8. */
#ifndef WORDS_READ_DECODER_H
#define WORDS_READ_DECODER_H

#include <iconv.h>

#include "base/input.h"

enum { DECODER_LEAST_ROOM = 32 };

struct word_decoder {
    iconv_t converter;
    size_t unit; /* the bytes to skip after a fault */
    bool flushed;
};

/* On failure there is nothing to close. */
bool word_decoder_open(struct word_decoder *decoder, const char *encoding, struct error *err);

/* Like input_read(), into at least DECODER_LEAST_ROOM bytes. What is not valid in the encoding
 * becomes the byte 0xFF, which is not UTF-8 either. */
size_t word_decoder_read(struct word_decoder *decoder, struct input *in, char *text, size_t room);

void word_decoder_close(struct word_decoder *decoder);

#endif
