/* Words as a PCRE2 pattern defines them. */
#ifndef WORDS_SCAN_PATTERN_H
#define WORDS_SCAN_PATTERN_H

#include "base/error.h"
#include "base/span.h"
#include "words/scan/word_rule.h"

struct word_pattern; /* Several threads may use one at once, each through a matcher of its own. */
struct word_matcher;

/* Returns NULL, with the cause, for a bad pattern or lack of memory. */
struct word_pattern *word_pattern_compile(struct span source, bool caseless, struct error *err);
void word_pattern_free(struct word_pattern *pattern); /* Accepts NULL. */

/* Makes a capture group, given by its number or name, the word in place of the whole match. Comes
 * before any matcher is made. */
bool word_pattern_choose_group(struct word_pattern *pattern, const char *group, struct error *err);

/* A rule that finds the same words in ASCII text, or NULL if the pattern is not that simple. */
const struct word_rule *word_pattern_ascii_rule(const struct word_pattern *pattern);

struct word_matcher *
word_matcher_new(const struct word_pattern *pattern); /* NULL for lack of memory. */
void word_matcher_free(struct word_matcher *matcher); /* Accepts NULL. */

/* Valid UTF-8 with no line end in it: a line, or a piece of one between bytes that are not text. */
struct subject {
    struct span text;
    bool starts_line, ends_line;
};

enum match_result { MATCH_FOUND, MATCH_NONE, MATCH_FAILED };

/* Starts as {0} for each subject. */
struct word_match {
    size_t start, end; /* of the word */
    size_t resume_at;  /* the end of the whole match */
    bool was_empty;    /* the whole match, which with a group may still yield a word */
};

/* Finds the next word. On MATCH_FAILED, `err` says which limit the search ran into. */
enum match_result word_matcher_next(struct word_matcher *matcher, const struct subject *subject,
                                    struct word_match *match, struct error *err);

#endif
