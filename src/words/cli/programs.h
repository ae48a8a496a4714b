/* The bodies of the word programs. Each closes standard output, and gives the exit status. */
#ifndef WORDS_CLI_PROGRAMS_H
#define WORDS_CLI_PROGRAMS_H

#include "words/cli/job.h"
#include "words/count/counts.h"
#include "words/index/index.h"
#include "words/repeat/repeater.h"

enum { ORDER_NOT_GIVEN = -1, GROUPING_NOT_GIVEN = -1 };

struct wordfreq_options {
    int order; /* an enum count_order */
    int by;    /* an index into word_grouping_names */
    uint64_t top;
    bool reverse, merge;
};

enum ranking_format { RANKING_TEXT, RANKING_SVG };

/* An SVG grows too tall to view long before a table grows too long to page. */
enum { USUAL_CHART_ROWS = 50 };

/* The options of `job` must have been parsed. A `top` or `each_end` of 0 is the default. */
enum status word_run_wordfreq(struct word_job *job, const struct wordfreq_options *options);
enum status word_run_lineindex(struct word_job *job, struct word_index_style style);
enum status word_run_worddiff(char *a, char *b, uint64_t each_end, enum word_format format);
enum status word_run_wordshow(char **files, uint64_t top, enum ranking_format format);
enum status word_run_linerepeat(char **files, struct word_repeater repeater, bool stops_at_eof);

#endif
