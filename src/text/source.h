/* One file of a survey, from its opening to the last word on what was wrong with it. */
#ifndef TEXT_SOURCE_H
#define TEXT_SOURCE_H

#include "text/chunker.h"
#include "text/parts.h"
#include "text/survey.h"

/* One thread at a time may use it. */
struct source {
    const struct survey_plan *plan;
    const char *name;
    size_t number;
    bool in_tree;
    enum { SOURCE_CLOSED, SOURCE_FRESH, SOURCE_READING, SOURCE_STOPPED } state;
    struct chunker chunker;
    bool has_lexer, lacks_language;
    struct parts_lexer lexer;
    size_t invalid_line; /* the first that is not text, or SIZE_MAX */
};

/* A thread's memory for the chunk in hand. Both are outputs in memory. */
struct chunk_room {
    struct output text, masked;
};

/* The first four fields must be set. Faults go to the plan's observer. */
void source_open(struct source *source, const struct chunking *chunking);

/* Gives the next chunk, and the copy of it to search for words. False at the end, and if some of
 * `room` has failed. */
bool source_next(struct source *source, struct chunk_room *room, struct chunk *chunk,
                 struct span *searched);

void source_close(struct source *source); /* Accepts one that is closed. */

#endif
