/* Finds the words of a text, by a built-in rule or by a pattern. */
#ifndef WORDS_SCAN_FINDER_H
#define WORDS_SCAN_FINDER_H

#include "words/batch.h"
#include "words/scan/pattern.h"

struct word_syntax {
    struct word_rule rule;
    struct word_pattern *pattern; /* used instead of the rule, unless NULL */
    const struct word_simd *kernels;
    /* Unless NULL, the rule may skip lines that hold none of these. */
    const struct word_needles *needles;
};

struct find_handler {
    bool (*take)(void *context, const struct batch *batch); /* False stops the search. */
    void (*give_up)(void *context, size_t offset,
                    const struct error *err); /* on the rest of a line */
    void *context;
};

struct word_finder; /* For one thread. */

struct word_finder *
word_finder_new(const struct word_syntax *syntax); /* NULL for lack of memory. */
void word_finder_free(struct word_finder *finder); /* Accepts NULL. */

/* Hands over the words of `text` in order. It is under 4 GiB, followed by TEXT_PADDING readable
 * bytes, and its lines end in LF or CR LF. `first_invalid` gets the offset of the first byte that
 * is not UTF-8, or SIZE_MAX. Returns false if memory is lacking or the handler stopped it. */
bool word_finder_run(struct word_finder *finder, struct span text,
                     const struct find_handler *handler, size_t *first_invalid);

#endif
