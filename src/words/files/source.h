/* One file of a scan, from its opening to the last word on what was wrong with it. */
#ifndef WORDS_FILES_SOURCE_H
#define WORDS_FILES_SOURCE_H

#include "words/files/chunker.h"
#include "words/files/parallel_scan.h"
#include "words/languages/parts.h"

/* One thread at a time may use it. */
struct word_source {
    const struct word_parallel_scan_plan *plan;
    const char *name;
    size_t number;
    bool in_tree;
    enum { SOURCE_CLOSED, SOURCE_FRESH, SOURCE_READING, SOURCE_STOPPED } state;
    struct word_chunker chunker;
    bool has_lexer, lacks_language;
    struct word_parts_lexer lexer;
    size_t invalid_line; /* the first that is not text, or SIZE_MAX */
};

/* A thread's memory for the chunk in hand. Both are outputs in memory. */
struct chunk_room {
    struct output text, masked;
};

/* The first four fields must be set. Faults go to the plan's observer. */
void word_source_open(struct word_source *source, const struct chunking *chunking);

/* Gives the next chunk, and the copy of it to search for words. False at the end, and if some of
 * `room` has failed. */
bool word_source_next(struct word_source *source, struct chunk_room *room, struct chunk *chunk,
                      struct span *searched);

void word_source_close(struct word_source *source); /* Accepts one that is closed. */

#endif
