/* Blanks out web and mail addresses. */
#ifndef WORDS_SCAN_URLS_H
#define WORDS_SCAN_URLS_H

#include "words/scan/pattern.h"

struct word_pattern *word_urls_pattern(struct error *err); /* NULL for lack of memory. */

/* `matcher` is for that pattern. TEXT_PADDING bytes after the text must be readable. Fails if the
 * matcher does, for lack of memory. */
bool word_urls_blank(struct word_matcher *matcher, const struct word_simd *kernels, char *text,
                     size_t len, char blank);

#endif
