/* On which lines each word occurs: the work of lineindex(1). */
#ifndef TEXT_INDEX_H
#define TEXT_INDEX_H

#include "text/field.h"
#include "text/postings.h"
#include "text/survey.h"
#include "text/word_list.h"

/* A place is a file's number and a line in one integer, which sorts as they do. */
enum { PLACE_LINE_BITS = 36, PLACE_FILE_BITS = POSTINGS_NUMBER_BITS - PLACE_LINE_BITS };

struct index_style {
    enum word_format format;
    bool with_files; /* in the text format; the others always name them */
    bool with_context;
};

/* Without context, the postings are the steps from each place to the next. With it they are pairs
 * of a number among the shard's kept lines and a column, both from 1. */
struct occurrences {
    struct postings postings;
    uint64_t last_place;
};

struct kept_line {
    uint64_t place;
    struct span text;
};

/* What one worker found while it moved only forward through the files. */
struct shard {
    struct occurrences *words;
    size_t word_count, word_capacity;
    struct kept_line *lines;
    size_t line_count, line_capacity;
    struct arena memory;
};

struct index {
    struct index_style style;
    struct word_list words; /* An entry's origin is a shard, and its value a word of that. */
    struct shard *shards;
    size_t shard_count, shard_capacity;
    struct span *files; /* as the format writes them */
    size_t file_count, file_capacity;
    struct arena names;
};

/* Bad files go to the plan's observer. The caller frees `index`, after a failure too. */
bool index_build(struct index *index, const struct index_style *style,
                 const struct survey_plan *plan, const struct filter *filter, struct error *err);

/* Fails for lack of memory. A failed write is remembered in `out`. */
bool index_write(const struct index *index, unsigned workers, struct output *out,
                 struct error *err);

void index_free(struct index *index);

#endif
