/* The files to read, in a fixed order: operands, a list of names, and the trees below them. */
#ifndef WORDS_FILES_PATHS_H
#define WORDS_FILES_PATHS_H

#include "base/input.h"
#include "base/output.h"

struct globs {
    const char *const *items;
    size_t count;
};

struct path_choice {
    char *const *operands; /* Ended by NULL. */
    const char *list;      /* A file of names, each ended by NUL; or NULL. */
    bool recursive;
    struct globs include, exclude;
};

struct word_paths {
    const struct path_choice *choice;
    char *const *next_operand;
    enum { LIST_UNOPENED, LIST_OPEN, LIST_DONE } list_state;
    struct input list;
    struct folder *folders; /* those being walked, outermost first */
    size_t depth, capacity;
    struct output path;
    bool walks_here; /* the current folder, for want of any name */
    bool stdin_taken;
};

enum path_kind {
    PATH_END,
    PATH_NAMED,
    PATH_FOUND, /* in a tree */
    PATH_FAULT
};

struct word_paths word_paths_start(const struct path_choice *choice);

/* `path` lasts until the next call. After PATH_FAULT it names what `err` is about, or is NULL,
 * and the rest can still be had. */
enum path_kind word_paths_next(struct word_paths *paths, const char **path, struct error *err);

void word_paths_free(struct word_paths *paths);

#endif
