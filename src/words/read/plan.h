/* What is to be read, and how it is cut into words. */
#ifndef WORDS_READ_PLAN_H
#define WORDS_READ_PLAN_H

#include "words/files/paths.h"
#include "words/languages/language.h"
#include "words/scan/finder.h"

/* Small enough to stay in a core's cache from the read to the count. */
enum { USUAL_CHUNK_BYTES = 1 << 17 };

struct word_plan {
    struct path_choice files;
    bool decompress;
    bool skips_binary;    /* among named files too */
    const char *encoding; /* NULL for UTF-8, or UTF-16 with a byte order mark */

    unsigned parts;                       /* enum part bits; 0 for the whole text */
    bool needs_keywords, needs_language;  /* Either makes chunks tell their language. */
    const struct word_language *language; /* NULL to go by each file */

    struct word_syntax syntax;
    struct word_pattern *urls; /* from word_urls_pattern(), to leave them out; or NULL */
    unsigned ngram;            /* the words in a run; 0 or 1 for single words */

    unsigned workers;
    size_t chunk_bytes;
    struct word_observer observer;
};

/* What stands for text that is left out. A pattern may match spaces and a run of words may cross
 * them, but neither crosses a byte that is not UTF-8. */
static inline char word_plan_blank(const struct word_plan *plan)
{
    return plan->syntax.pattern != NULL || plan->ngram > 1 ? (char)TEXT_EDGE : ' ';
}

#endif
