/* Turns the words of a file into runs of N neighbours, joined by NGRAM_JOINER. */
#ifndef WORDS_READ_NGRAMS_H
#define WORDS_READ_NGRAMS_H

#include "words/batch.h"
#include "words/read/chunk.h"

enum { NGRAM_MAX_WORDS = 64 };

struct word_ngram_plan {
    size_t words;     /* in a run: from 2 to NGRAM_MAX_WORDS */
    bool has_edges;   /* TEXT_EDGE in the searched text ends a run */
    bool keeps_lines; /* A run comes with all of its first line, even from an earlier chunk. */

    /* A run belongs to the chunk of its first word. `is_new` unless that is the chunk of the last
     * call. False stops the work. */
    bool (*take)(void *context, const struct word_chunk *chunk, bool is_new,
                 const struct batch *runs);
    void *context;
};

struct word_ngrams; /* For one thread, which must give it all the chunks of a file in order. */

struct word_ngrams *word_ngrams_new(const struct word_ngram_plan *plan); /* NULL without memory. */
void word_ngrams_free(struct word_ngrams *ngrams);                       /* Accepts NULL. */

/* For each chunk: begin, add its words, and end while its text still lasts. The last two fail for
 * lack of memory. */
void word_ngrams_begin(struct word_ngrams *ngrams, const struct word_chunk *chunk,
                       struct span searched);
bool word_ngrams_add(struct word_ngrams *ngrams, const struct batch *words);
bool word_ngrams_end(struct word_ngrams *ngrams);

#endif
