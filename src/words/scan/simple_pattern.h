/* Recognises the patterns that the vector scanner can run: a class repeated without limit, such
 * as \w+ or [a-z]{3,}, perhaps after one other, as in [A-Za-z_]\w*. */
#ifndef WORDS_SCAN_SIMPLE_PATTERN_H
#define WORDS_SCAN_SIMPLE_PATTERN_H

#include <stdint.h>

#include "base/span.h"

struct word_simple_pattern {
    struct span first, rest; /* the two classes, within the source */
    uint32_t min_len;
};

/* `source` must be a valid pattern. Anything in doubt is refused. */
bool word_simple_pattern_parse(struct span source, struct word_simple_pattern *simple);

#endif
