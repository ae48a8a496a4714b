/* On which lines each word occurs: the work of lineindex(1). */
#ifndef WORDS_INDEX_INDEX_H
#define WORDS_INDEX_INDEX_H

#include "words/count/word_list.h"
#include "words/field.h"
#include "words/files/parallel_scan.h"
#include "words/index/postings.h"

/* A place is a file's number and a line in one integer, which sorts as they do. */
enum { PLACE_LINE_BITS = 36, PLACE_FILE_BITS = POSTINGS_NUMBER_BITS - PLACE_LINE_BITS };

struct word_index_style {
    enum word_format format;
    bool with_files; /* in the text format; the others always name them */
    bool with_context;
};

/* Without context, the postings are the steps from each place to the next. With it they are pairs
 * of a number among the shard's kept lines and a column, both from 1. */
struct occurrences {
    struct word_postings postings;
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
    struct word_arena memory;
};

struct word_index {
    struct word_index_style style;
    struct word_list words; /* An entry's origin is a shard, and its value a word of that. */
    struct shard *shards;
    size_t shard_count, shard_capacity;
    struct span *files; /* as the format writes them */
    size_t file_count, file_capacity;
    struct word_arena names;
};

/* Bad files go to the plan's observer. The caller frees `index`, after a failure too. */
bool word_index_build(struct word_index *index, const struct word_index_style *style,
                      const struct word_parallel_scan_plan *plan, const struct word_filter *filter,
                      struct error *err);

/* Fails for lack of memory. A failed write is remembered in `out`. */
bool word_index_write(const struct word_index *index, unsigned workers, struct output *out,
                      struct error *err);

void word_index_free(struct word_index *index);

#endif
