/* Cuts a file into pieces of UTF-8 that can be searched for words apart. Files are read, not
 * mapped: one that shrinks just ends early, and a pipe is no different. */
#ifndef WORDS_READ_CHUNKER_H
#define WORDS_READ_CHUNKER_H

#include "base/output.h"
#include "words/read/decoder.h"
#include "words/scan/word_rule.h"

#define CHUNK_MAX_BYTES ((size_t)2 << 30)

struct chunking {
    size_t usual_bytes;
    const char *encoding;         /* NULL for UTF-8, or UTF-16 with a byte order mark */
    const struct word_rule *rule; /* lets a long line be cut between words; NULL keeps it whole */
    const struct word_simd *kernels;
    void (*on_read)(void *context, size_t bytes);
    void *context;
};

struct word_chunker {
    const struct chunking *how;
    struct input in;
    struct word_decoder decoder;
    struct output rest; /* read, but after the last cut */
    size_t line;        /* on which the next chunk starts */
    bool started, ended, too_long;
};

/* Takes over `in`, and closes it on failure. */
bool word_chunker_open(struct word_chunker *chunker, const struct chunking *how, struct input in,
                       struct error *err);

/* Replaces what `chunk`, an output in memory, holds with the next piece, and leaves TEXT_PADDING
 * bytes after it. A lone CR becomes LF. False at the end, and if `chunk` has failed. */
bool word_chunker_next(struct word_chunker *chunker, struct output *chunk);

/* Returns false, with the cause, if the file was not read to its end. */
bool word_chunker_close(struct word_chunker *chunker, struct error *err);

#endif
