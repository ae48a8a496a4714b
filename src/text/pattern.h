/* Words as a PCRE2 pattern defines them. */
#ifndef TEXT_PATTERN_H
#define TEXT_PATTERN_H

#include "base/error.h"
#include "base/span.h"
#include "text/word_rule.h"

struct pattern; /* Several threads may use one at once, each through a matcher of its own. */
struct matcher;

/* Returns NULL, with the cause, for a bad pattern or lack of memory. */
struct pattern *pattern_compile(struct span source, bool caseless, struct error *err);
void pattern_free(struct pattern *pattern); /* Accepts NULL. */

/* A rule that finds the same words in ASCII text, or NULL if the pattern is not that simple. */
const struct word_rule *pattern_ascii_rule(const struct pattern *pattern);

struct matcher *matcher_new(const struct pattern *pattern); /* NULL for lack of memory. */
void matcher_free(struct matcher *matcher);                 /* Accepts NULL. */

/* Valid UTF-8 with no line end in it: a line, or a piece of one between bytes that are not text. */
struct subject {
    struct span text;
    bool starts_line, ends_line;
};

enum match_result { MATCH_FOUND, MATCH_NONE, MATCH_FAILED };

/* Finds the first match from the offset `from` that is not empty. On MATCH_FAILED, `err` says
 * which limit the search ran into. */
enum match_result matcher_find(struct matcher *matcher, const struct subject *subject, size_t from,
                               size_t *start, size_t *end, struct error *err);

#endif
