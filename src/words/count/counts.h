/* How often each word occurs: the work of wordfreq(1). */
#ifndef WORDS_COUNT_COUNTS_H
#define WORDS_COUNT_COUNTS_H

#include "words/count/tally.h"
#include "words/formats/count_record.h"
#include "words/read/plan.h"

enum count_order { ORDER_BY_WORD, ORDER_BY_COUNT };

/* Starts as {0}, which keeps all words, in their order. All of it applies within each group. */
struct count_selection {
    enum word_grouping by;
    struct count_limits limits;
    uint64_t top; /* keeps only the most frequent, or if `reverse` the rarest; 0 for all */
    enum count_order order;
    bool reverse;
};

struct word_counts {
    struct word_list list; /* An entry's value is its count, and its origin its group. */
    enum word_grouping by;
    struct span *groups; /* in order; there is one, with no name, for BY_NOTHING */
};

/* These count the words of text, or sum earlier counts. Bad files and lines go to the plan's
 * observer. The caller frees `counts`, after a failure too. */
bool word_counts_from_text(struct word_counts *counts, const struct word_plan *plan,
                           const struct word_filter *filter,
                           const struct count_selection *selection, struct error *err);
bool word_counts_from_records(struct word_counts *counts, const struct word_plan *plan,
                              const struct word_filter *filter,
                              const struct count_selection *selection, struct error *err);

/* What those two share. It takes the words out of the tallies. */
bool word_counts_from_tallies(struct word_counts *counts, struct word_tally *tallies,
                              unsigned count, const struct count_selection *selection,
                              struct error *err);
bool word_count_add(uint64_t *sum, uint64_t count, struct span word, struct error *err);

void word_counts_write(const struct word_counts *counts, enum word_format format,
                       struct output *out);

void word_counts_free(struct word_counts *counts);

#endif
