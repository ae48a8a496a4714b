/* How often each word occurs: the work of wordfreq(1). */
#ifndef WORDS_COUNT_COUNTS_H
#define WORDS_COUNT_COUNTS_H

#include "words/count/word_list.h"
#include "words/field.h"
#include "words/files/parallel_scan.h"

enum count_order { ORDER_BY_WORD, ORDER_BY_COUNT };

struct count_selection {
    uint64_t min_count;
    uint64_t top; /* keeps only the most frequent; 0 for all */
    enum count_order order;
};

/* These list each word that passes `filter` once, in order, with its count as its value. Bad files
 * and lines go to the plan's observer. The caller frees `counts`, after a failure too. */
bool word_counts_from_text(struct word_list *counts, const struct word_parallel_scan_plan *plan,
                           const struct word_filter *filter, struct error *err);
bool word_counts_from_tsv(struct word_list *counts, const struct word_parallel_scan_plan *plan,
                          const struct word_filter *filter, struct error *err);

bool word_counts_select(struct word_list *counts, const struct count_selection *selection,
                        struct error *err);

void word_counts_write(const struct word_list *counts, enum word_format format, struct output *out);

#endif
