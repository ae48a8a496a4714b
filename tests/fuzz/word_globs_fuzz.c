/* The input is a glob, a newline and a path. Matching leaves the path as it was, and a glob matches
 * whatever it does as one of two alternatives. */
#include <stdio.h>
#include <string.h>

#include "fuzz.h"
#include "words/files/globs.h"

enum { LONGEST_INPUT = 80 };

enum outcome { REFUSED, MISSED, MATCHED };

static enum outcome try_glob(const char *glob, const char *path)
{
    struct word_globs globs = {0};
    struct error err;
    char copy[LONGEST_INPUT + 1];
    enum outcome outcome = REFUSED;

    snprintf(copy, sizeof copy, "%s", path);
    if (word_globs_add(&globs, glob, &err)) {
        const struct word_glob_path subject = {copy, 0};
        const bool as_file = word_globs_match_file(&globs, subject);
        const bool as_directory = word_globs_match_directories(&globs, subject, 0, false);

        outcome = as_file || as_directory ? MATCHED : MISSED;
        require(strcmp(copy, path) == 0 && globs.items[0].has_matched == (outcome == MATCHED));
    }
    word_globs_free(&globs);
    return outcome;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char glob[LONGEST_INPUT + 1] = "", either[LONGEST_INPUT + sizeof "{,other}"];
    char *newline = strchr(memcpy(glob, data, MIN(size, LONGEST_INPUT)), '\n');

    if (newline == NULL)
        return 0;
    *newline = '\0';
    snprintf(either, sizeof either, "{%s,other}", glob);
    if (try_glob(glob, newline + 1) == MATCHED && strpbrk(glob, "{},\\") == NULL)
        require(try_glob(either, newline + 1) != MISSED);
    return 0;
}
