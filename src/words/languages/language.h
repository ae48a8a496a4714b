/* Where comments and strings begin and end in each programming language, as tables. */
#ifndef WORDS_LANGUAGES_LANGUAGE_H
#define WORDS_LANGUAGES_LANGUAGE_H

#include "base/span.h"

enum part { PART_NONE = 0, PART_CODE = 1, PART_COMMENTS = 2, PART_STRINGS = 4, PART_ALL = 7 };

/* What it takes, besides its first bytes, for a region to open. */
enum opening {
    OPENS_ALWAYS,
    OPENS_OUTSIDE_NUMBER, /* not 1'000 */
    OPENS_UNLESS_LIFETIME,
    OPENS_AT_WORD_START,
    OPENS_BEFORE_ANOTHER,  /* parenthesis */
    OPENS_AS_OPERAND,      /* a regular expression, not a division */
    OPENS_RAW_WITH_TAG,    /* R"tag(...)tag" */
    OPENS_RAW_WITH_HASHES, /* r#"..."# */
    OPENS_HERE_DOCUMENT    /* at the next line */
};

struct region {
    const char *open, *close; /* Without `close`, it ends with its line or as `opening` says. */
    enum part part;
    bool escapes;  /* A backslash hides the next byte. */
    bool doubles;  /* Twice `close` stands for itself. */
    bool one_line; /* It ends with its line, closed or not. */
    enum opening opening;
    const struct region *const *inner; /* What may open in it, ended by NULL; or NULL. */
};

struct word_language {
    const char *endings; /* of file names, with spaces between */
    const char *marks;   /* the first bytes of every `open` and `close` */
    struct region top;
};

extern const char *const word_language_names[]; /* Ended by NULL. */

const struct word_language *word_language_at(size_t name_index);

/* Goes by the file's name, then by a #! line at the start of `text`. NULL if neither tells. */
const struct word_language *word_language_of_file(const char *path, struct span text);

#endif
