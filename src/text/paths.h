/* The files to read, in a fixed order: operands, a list of names, and the trees below them. */
#ifndef TEXT_PATHS_H
#define TEXT_PATHS_H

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

struct paths {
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

struct paths paths_start(const struct path_choice *choice);

/* `path` lasts until the next call. After PATH_FAULT it names what `err` is about, or is NULL,
 * and the rest can still be had. */
enum path_kind paths_next(struct paths *paths, const char **path, struct error *err);

void paths_free(struct paths *paths);

#endif
