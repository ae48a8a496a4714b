/* The files to read, in a fixed order: operands, a list of names, and the trees below them. */
#ifndef WORDS_FILES_PATHS_H
#define WORDS_FILES_PATHS_H

#include "base/input.h"
#include "base/output.h"
#include "words/files/globs.h"
#include "words/observer.h"

struct glob_sources {
    const char *const *items;
    size_t count;
};

struct path_choice {
    char *const *operands; /* Ended by NULL. */
    const char *list;      /* A file of names, each ended by NUL; or NULL. */
    bool recursive;
    bool asks_git; /* what lies below a directory; needs `recursive` */
    struct glob_sources include, exclude;
};

struct word_paths {
    const struct path_choice *choice;
    const struct word_observer *observer;
    struct word_globs include, exclude;
    char *const *next_operand;
    enum { LIST_UNOPENED, LIST_OPEN, LIST_DONE } list_state;
    struct input list;
    struct open_directory *directories; /* those being walked, outermost first */
    size_t depth, capacity;
    struct output path;
    bool walks_here; /* the current directory, for want of any name */
    bool stdin_taken, had_fault, ended;
};

enum path_kind {
    PATH_END,
    PATH_NAMED,
    PATH_FOUND /* in a tree */
};

/* What cannot be listed goes to `observer`, and the rest can still be had. */
struct word_paths word_paths_start(const struct path_choice *choice,
                                   const struct word_observer *observer);

/* `path` lasts until the next call. At the end, warns of each glob that matched nothing. */
enum path_kind word_paths_next(struct word_paths *paths, const char **path);

void word_paths_free(struct word_paths *paths);

#endif
