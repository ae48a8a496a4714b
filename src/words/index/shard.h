/* What one worker finds while it moves only forward through the files. */
#ifndef WORDS_INDEX_SHARD_H
#define WORDS_INDEX_SHARD_H

#include "words/filter/filter.h"
#include "words/index/postings.h"
#include "words/read/chunk.h"

/* A place is a file's number and a line in one integer, which sorts as they do. */
enum { PLACE_LINE_BITS = 36, PLACE_FILE_BITS = POSTINGS_NUMBER_BITS - PLACE_LINE_BITS };

/* Without context, the postings are the steps from each place to the next. With it they are
 * triples: a number among the shard's kept lines and a column, both from 1, and a length. */
struct occurrences {
    struct word_postings postings;
    uint64_t last_place;
};

struct kept_line {
    uint64_t place;
    struct span text;
};

/* Starts as {0}. The vocabulary gives each word its index in the three arrays after it. */
struct word_shard {
    struct word_vocabulary vocabulary;
    struct occurrences *words; /* One that was filtered out has no postings. */
    uint64_t *counts;          /* only if the indexer counts */
    uint8_t *verdicts;         /* the filter's last, and the language that it was for */
    size_t word_capacity;

    struct kept_line *lines;
    size_t line_count, line_capacity;
    struct word_arena memory;
};

/* Fills a shard. The first group of fields is for the caller to set. */
struct word_indexer {
    struct word_shard shard;
    struct word_filter_state filtering;
    bool with_context, counts_words;

    struct word_chunk chunk;
    size_t offset;               /* in the chunk, of the last word */
    uint64_t place;              /* of the same */
    size_t kept_start, kept_end; /* the offsets of the last kept line, with its line end */

    /* For each word of a batch that passes the filter. */
    uint32_t numbers[BATCH_MAX_WORDS], newlines[BATCH_MAX_WORDS];
    uint32_t origins[BATCH_MAX_WORDS], origin_ends[BATCH_MAX_WORDS];
};

static inline uint64_t place_of_chunk(const struct word_chunk *chunk)
{
    return (uint64_t)chunk->file_number << PLACE_LINE_BITS | chunk->line;
}

/* The chunk may not start before `place`, unless the shard is empty. */
void word_indexer_begin_chunk(struct word_indexer *indexer, const struct word_chunk *chunk);

bool word_indexer_add(struct word_indexer *indexer,
                      const struct batch *batch); /* Fails for lack of memory. */

void word_shard_free(struct word_shard *shard);

#endif
