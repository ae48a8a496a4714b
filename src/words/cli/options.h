/* The options that wordfreq and lineindex share. */
#ifndef WORDS_CLI_OPTIONS_H
#define WORDS_CLI_OPTIONS_H

#include "cli/options.h"
#include "words/count/word_list.h"
#include "words/formats/field.h"
#include "words/read/plan.h"

enum { WORD_MAX_OWN_OPTIONS = 8, KIND_NOT_GIVEN = -1 };

struct word_options {
    struct word_plan plan; /* with what needs no preparing */
    int kind;              /* an enum word_kind */
    const char *pattern, *group;
    bool ignores_case, skips_urls;
    struct string_list include, exclude, stop, only, find;
    uint64_t min_length;
    struct count_limits limits;
    enum word_format format;
};

/* Parses the command line, by the program's own options in `usage` and the shared ones. Exits on
 * misuse, and after --list-languages. */
void word_options_parse(struct word_options *options, const struct usage *usage, int argc,
                        char **argv);

bool word_options_read_stdin(const struct path_choice *files);

void word_options_free(struct word_options *options);

#endif
