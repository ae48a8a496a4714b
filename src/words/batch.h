/* Words travel from the finders to the tables some thousands at a time, so that each stage is
 * a short loop with few branches. */
#ifndef WORDS_BATCH_H
#define WORDS_BATCH_H

#include <stdint.h>

#include "base/span.h"

enum {
    BATCH_MAX_WORDS = 4096,
    /* Text that is searched for words must be followed by this many readable bytes. */
    TEXT_PADDING = 128,
    TEXT_EDGE = 0xFF, /* never in UTF-8, so it can mark where text was left out */
    /* Joins the words of a run until it is printed. Unlike a space, it is in no word. */
    NGRAM_JOINER = '\n'
};

/* Word i is text[starts[i]] up to text[ends[i]]: valid UTF-8, and never empty. */
struct batch {
    const char *text;
    const uint32_t *starts, *ends;
    /* The same in the input, of which `text` may be a rewrite. Origins never decrease. */
    const uint32_t *origins, *origin_ends;
    size_t count;
    const struct word_simd *kernels; /* that found them, for the next stage to use */
};

static inline struct span batch_word(const struct batch *batch, size_t i)
{
    return (struct span){batch->text + batch->starts[i], batch->ends[i] - batch->starts[i]};
}

#endif
