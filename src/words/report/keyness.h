/* What sets two vocabularies apart: the work of worddiff(1). */
#ifndef WORDS_REPORT_KEYNESS_H
#define WORDS_REPORT_KEYNESS_H

#include "words/count/word_list.h"
#include "words/formats/field.h"

struct word_contrast {
    struct span word;
    uint64_t a, b;
    double keyness;
};

struct word_contrasts {
    struct word_contrast *items; /* by keyness, greatest first, and then by word */
    size_t count;
};

/* Dunning's log-likelihood (1993) of a word that makes up `a` of `total_a` words and `b` of
 * `total_b`. It is negative if the word's share is smaller in the second. */
double word_keyness(double a, double total_a, double b, double total_b);

/* The lists hold each word once, in order, and must outlive the result, whose `items` the caller
 * frees. Fails for lack of memory. */
bool word_contrasts_make(struct word_contrasts *contrasts, const struct word_list *a,
                         const struct word_list *b);

/* Writes `each_end` from each end, or all if that is 0. */
void word_contrasts_write(const struct word_contrasts *contrasts, uint64_t each_end,
                          enum word_format format, struct output *out);

#endif
