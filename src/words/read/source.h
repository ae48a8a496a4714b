/* One file of a scan: its opening, its chunks, and the messages about it. */
#ifndef WORDS_READ_SOURCE_H
#define WORDS_READ_SOURCE_H

#include "words/files/compression.h"
#include "words/languages/parts.h"
#include "words/read/chunk.h"
#include "words/read/chunker.h"
#include "words/read/plan.h"

/* What is reported once for all files. */
enum source_note {
    NOTE_NONE,
    NOTE_SKIPPED_BINARY,
    NOTE_SKIPPED_COMPRESSED,
    NOTE_SKIPPED_LANGUAGE,
    NOTE_NO_KEYWORDS,
    NOTE_COUNT
};

/* One thread at a time may use it. */
struct word_source {
    const struct word_plan *plan;
    const char *name;
    size_t number;
    bool in_tree;

    enum { SOURCE_CLOSED, SOURCE_FRESH, SOURCE_READING, SOURCE_STOPPED } state;
    enum source_note note;
    bool has_decompressor, has_lexer;
    bool is_compressed; /* and read as it is */
    unsigned language;
    size_t invalid_line; /* the first that is not text, or SIZE_MAX */
    struct word_command decompressor;
    struct word_chunker chunker;
    struct word_parts_lexer lexer;
};

/* A thread's memory for the chunk in hand. Both are outputs in memory. */
struct chunk_room {
    struct output text, masked;
};

/* The first four fields must be set. Faults go to the plan's observer. */
void word_source_open(struct word_source *source, const struct chunking *chunking);

/* Gives the next chunk, and the text to search for words: the same, or a copy in `room->masked`.
 * False at the end, and if some of `room` has failed. */
bool word_source_next(struct word_source *source, struct chunk_room *room, struct word_chunk *chunk,
                      struct span *searched);

enum source_note word_source_close(struct word_source *source); /* Accepts one that is closed. */

/* `counts` are the files that got each note. */
void word_source_tell_notes(const struct word_observer *observer,
                            const size_t counts[static NOTE_COUNT]);

#endif
