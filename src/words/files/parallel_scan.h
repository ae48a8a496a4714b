/* Reads files on several threads and hands their words to a sink. Each thread reads files of its
 * own while there are any, and then takes chunks from the files that others still have open. */
#ifndef WORDS_FILES_PARALLEL_SCAN_H
#define WORDS_FILES_PARALLEL_SCAN_H

#include "words/files/paths.h"
#include "words/languages/language.h"
#include "words/scan/finder.h"

/* Small enough to stay in a core's cache from the read to the count. */
enum { PARALLEL_SCAN_CHUNK_BYTES = 1 << 17 };

/* Any thread may call these. `file` may be NULL. */
struct word_parallel_scan_observer {
    void (*fault)(void *context, const char *file, const struct error *err);
    void (*warning)(void *context, const char *file, const struct error *err);
    void (*progress)(void *context, size_t more_bytes);
    void *context;
};

struct word_parallel_scan_plan {
    struct path_choice files;
    const char *encoding;                 /* NULL for UTF-8, or UTF-16 with a byte order mark */
    unsigned parts;                       /* enum part bits; 0 for the whole text */
    const struct word_language *language; /* NULL to go by each file */
    struct word_syntax syntax;
    unsigned workers;
    size_t chunk_bytes;
    struct word_parallel_scan_observer observer;
};

struct chunk {
    struct span text; /* with no part blanked out; the origins of a batch point into it */
    const char *file;
    size_t file_number; /* from 0, in the order of add_file() */
    size_t line;        /* of the first byte */
};

/* Each call may be NULL, and returns false for lack of memory. A worker gets the chunks of one
 * file in order, but may go back to an earlier file. */
struct word_parallel_scan_sink {
    bool (*add_file)(void *context, const char *file); /* one call at a time */
    bool (*begin_chunk)(void *context, unsigned worker, const struct chunk *chunk);
    bool (*take_words)(void *context, unsigned worker, const struct batch *batch);
    void *context;
    bool needs_whole_lines;
};

/* A bad file goes to the observer, and the rest are read. False for lack of memory. */
bool word_parallel_scan_run(const struct word_parallel_scan_plan *plan,
                            const struct word_parallel_scan_sink *sink);

#endif
