/* The languages that --part knows, and how to tell a file's. */
#ifndef WORDS_LANGUAGES_LANGUAGE_H
#define WORDS_LANGUAGES_LANGUAGE_H

#include "base/output.h"
#include "base/span.h"
#include "words/languages/lexer/region.h"

struct word_language {
    const char *name;
    const char *aliases; /* other names for --language; or NULL */
    /* These have one space between their words, or are NULL. A file name may be followed by a
     * dot and more, as in Dockerfile.test, and an interpreter by its version. */
    const char *extensions, *file_names, *interpreters;
    const char *keywords;
    bool keywords_ignore_case;    /* They are listed in lower case, and stand for any. */
    const struct lex_region *top; /* in which a file starts */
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
