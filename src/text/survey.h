/* Reads files on several threads and hands their words to a sink. Each thread reads files of its
 * own while there are any, and then takes chunks from the files that others still have open. */
#ifndef TEXT_SURVEY_H
#define TEXT_SURVEY_H

#include "text/finder.h"
#include "text/language.h"
#include "text/paths.h"

/* Small enough to stay in a core's cache from the read to the count. */
enum { SURVEY_CHUNK_BYTES = 1 << 17 };

/* Any thread may call these. `file` may be NULL. */
struct survey_observer {
    void (*fault)(void *context, const char *file, const struct error *err);
    void (*warning)(void *context, const char *file, const struct error *err);
    void (*progress)(void *context, size_t more_bytes);
    void *context;
};

struct survey_plan {
    struct path_choice files;
    const char *encoding;            /* NULL for UTF-8, or UTF-16 with a byte order mark */
    unsigned parts;                  /* enum part bits; 0 for the whole text */
    const struct language *language; /* NULL to go by each file */
    struct word_syntax syntax;
    unsigned workers;
    size_t chunk_bytes;
    struct survey_observer observer;
};

struct chunk {
    struct span text; /* with no part blanked out; the origins of a batch point into it */
    const char *file;
    size_t file_number; /* from 0, in the order of add_file() */
    size_t line;        /* of the first byte */
};

/* Each call may be NULL, and returns false for lack of memory. A worker gets the chunks of one
 * file in order, but may go back to an earlier file. */
struct survey_sink {
    bool (*add_file)(void *context, const char *file); /* one call at a time */
    bool (*begin_chunk)(void *context, unsigned worker, const struct chunk *chunk);
    bool (*take_words)(void *context, unsigned worker, const struct batch *batch);
    void *context;
    bool needs_whole_lines;
};

/* A bad file goes to the observer, and the rest are read. False for lack of memory. */
bool survey_run(const struct survey_plan *plan, const struct survey_sink *sink);

#endif
