/* Words travel from the finders to the tables some thousands at a time, so that each stage is
 * a short loop with few branches. */
#ifndef WORDS_BATCH_H
#define WORDS_BATCH_H

#include <stdint.h>

#include "base/span.h"

enum {
    BATCH_MAX_WORDS = 4096,
    /* Text that is searched for words must be followed by this many readable bytes. */
    TEXT_PADDING = 128
};

/* Word i is text[starts[i]] up to text[ends[i]]: valid UTF-8, and never empty. They are in order.
 */
struct batch {
    const char *text;
    const uint32_t *starts, *ends;
    const uint32_t *origins; /* where each starts in the input, of which `text` may be a rewrite */
    size_t count;
    const struct word_simd *kernels; /* that found them, for the next stage to use */
};

static inline struct span batch_word(const struct batch *batch, size_t i)
{
    return (struct span){batch->text + batch->starts[i], batch->ends[i] - batch->starts[i]};
}

#endif
