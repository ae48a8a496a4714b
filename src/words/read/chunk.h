#ifndef WORDS_READ_CHUNK_H
#define WORDS_READ_CHUNK_H

#include <stdint.h>

#include "base/span.h"

/* A piece of a file, as UTF-8 whose lines end in LF or CR LF. TEXT_PADDING bytes follow it. */
struct word_chunk {
    struct span text; /* with nothing blanked out; the origins of a batch point into it */
    const char *file;
    size_t file_number; /* from 0, in the order of the files */
    size_t line;        /* of the first byte */
    unsigned language;  /* as word_language_number() gives it */
};

#endif
