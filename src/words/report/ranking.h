/* Counts for people, as a table or a bar chart: the work of wordshow(1). */
#ifndef WORDS_REPORT_RANKING_H
#define WORDS_REPORT_RANKING_H

#include "words/count/word_list.h"

struct word_ranking {
    struct entry *entries;  /* the most frequent first */
    size_t shown, distinct; /* The first is at least 1. */
    long double total;
};

/* `list` is sorted by count, not empty, and must outlive the result. `top` is at least 1. */
struct word_ranking word_ranking_of(const struct word_list *list, uint64_t top);

void word_ranking_write_text(const struct word_ranking *ranking, struct output *out);
void word_ranking_write_svg(const struct word_ranking *ranking, struct output *out);

/* What the two forms share. */
double word_ranking_percent(const struct word_ranking *ranking, size_t rank); /* from 0 */
double word_ranking_bar(const struct word_ranking *ranking, size_t rank);     /* from 0 to 1 */
void word_ranking_write_totals(const struct word_ranking *ranking, struct output *out);

/* Replaces `label`, an output in memory, with the word as it is shown: control characters escaped,
 * and cut short with an ellipsis if it is wider than `most` columns. Returns its columns. */
size_t word_ranking_label(const struct word_ranking *ranking, size_t rank, size_t most,
                          struct output *label);

#endif
