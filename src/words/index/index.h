/* On which lines each word occurs: the work of lineindex(1). */
#ifndef WORDS_INDEX_INDEX_H
#define WORDS_INDEX_INDEX_H

#include "words/count/word_list.h"
#include "words/index/excerpt.h"
#include "words/index/shard.h"
#include "words/read/plan.h"

struct word_index_style {
    enum word_format format;
    bool with_files; /* in the text format; the others always name them */
    bool with_context;
    struct excerpt_style excerpt;
    struct count_limits limits;
};

struct word_index {
    struct word_index_style style;
    struct word_list words; /* An entry's origin is a shard, and its value a word of that. */
    struct word_shard *shards;
    size_t shard_count, shard_capacity;
    struct span *files; /* as the format writes them */
    size_t file_count, file_capacity;
    struct word_arena names;
};

/* Bad files go to the plan's observer. The caller frees `index`, after a failure too. */
bool word_index_build(struct word_index *index, const struct word_index_style *style,
                      const struct word_plan *plan, const struct word_filter *filter,
                      struct error *err);

/* Fails for lack of memory. A failed write is remembered in `out`. */
bool word_index_write(const struct word_index *index, unsigned workers, struct output *out,
                      struct error *err);

void word_index_free(struct word_index *index);

#endif
