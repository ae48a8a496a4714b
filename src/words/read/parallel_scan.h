/* Reads files on several threads and hands their words to a sink. Each thread reads files of its
 * own while there are any, and then takes chunks from the files that others still have open. */
#ifndef WORDS_READ_PARALLEL_SCAN_H
#define WORDS_READ_PARALLEL_SCAN_H

#include "words/read/chunk.h"
#include "words/read/plan.h"

/* Each call may be NULL, and returns false for lack of memory. A worker gets the words of one file
 * in order, but may go back to an earlier file. */
struct word_sink {
    bool (*add_file)(void *context, const char *file); /* one call at a time */
    /* Comes before the words of a chunk. If there is a take_words(), only for chunks with some. */
    bool (*begin_chunk)(void *context, unsigned worker, const struct word_chunk *chunk);
    bool (*take_words)(void *context, unsigned worker, const struct batch *batch);
    void *context;
    bool needs_whole_lines;
};

/* A bad file goes to the observer, and the rest are read. False for lack of memory. */
bool word_parallel_scan_run(const struct word_plan *plan, const struct word_sink *sink);

#endif
