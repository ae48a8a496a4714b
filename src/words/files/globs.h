/* The globs of --include or --exclude. fnmatch() does the matching; what it lacks, braces and **,
 * is first expanded into alternatives. */
#ifndef WORDS_FILES_GLOBS_H
#define WORDS_FILES_GLOBS_H

#include "base/error.h"

enum { GLOB_MAX_ALTERNATIVES = 4096 };

struct word_glob {
    const char *source; /* borrowed */
    char **alternatives;
    size_t count, capacity;
    bool has_matched;
};

/* Starts as {0}. One thread at a time may use it. */
struct word_globs {
    struct word_glob *items;
    size_t count, capacity;
};

/* `text` is changed during a match, and restored. Its first `root_len` bytes name the top of the
 * tree in which it was found. */
struct word_glob_path {
    char *text;
    size_t root_len;
};

bool word_globs_add(struct word_globs *globs, const char *source, struct error *err);

bool word_globs_match_file(struct word_globs *globs, struct word_glob_path path);

/* Whether a directory of `path` matches: any whose slash lies at `from` or later. With
 * `needs_slash`, only a glob that ends in a slash can match. */
bool word_globs_match_directories(struct word_globs *globs, struct word_glob_path path, size_t from,
                                  bool needs_slash);

void word_globs_free(struct word_globs *globs);

#endif
