/* Where comments and strings begin and end in each programming language, as tables. */
#ifndef WORDS_LANGUAGES_LANGUAGE_H
#define WORDS_LANGUAGES_LANGUAGE_H

#include "base/output.h"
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
    const char *name;
    const char *aliases; /* other names for --language; or NULL */
    /* These have spaces between their words, or are NULL. */
    const char *extensions, *file_names, *interpreters;
    const char *keywords;
    bool keywords_ignore_case; /* They are listed in lower case, and stand for any. */
    const char *marks;
    struct region top;
};

enum { MAX_LANGUAGES = 96 };

/* In the order of their names, and ended by NULL. */
extern const struct word_language *const word_languages[];

/* By its name or an alias. NULL if there is none. */
const struct word_language *word_language_named(const char *name);

/* Goes by the file's name, then by a #! line at the start of `text`. NULL if neither tells. */
const struct word_language *word_language_of_file(const char *path, struct span text);

/* The name of each language, ended by NULL, for help and completions. */
void word_language_names(const char *names[static MAX_LANGUAGES + 1]);

/* Writes a line for each language: its name, a tab, its extensions and file names. */
void word_languages_list(struct output *out);

#endif
