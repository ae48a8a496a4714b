/* Which words are reported, and how they are spelled. */
#ifndef WORDS_FILTER_FILTER_H
#define WORDS_FILTER_FILTER_H

#include "words/count/vocabulary.h"
#include "words/language_number.h"
#include "words/scan/spelling.h"

/* What the lists of --stop, or those of --only and --find, add up to. */
struct word_set {
    bool is_given, has_own_keywords; /* The latter are those of each file's language. */
    struct word_vocabulary words;
    struct word_vocabulary any_case; /* keywords in lower case, of a language that ignores case */
};

/* Starts as {0}, and its first group of fields is set before words are added. Once it is filled,
 * several threads may use it at once. */
struct word_filter {
    struct word_spelling spelling;
    bool has_runs;       /* The words are n-grams. */
    uint64_t min_length; /* in characters */

    struct word_set stopped, kept;
    struct word_vocabulary keywords; /* each after a byte that is the number of its language */
};

/* These fail for lack of memory, and the first for a word that is not UTF-8. `set` is one of the
 * filter's, and a NULL `language` stands for that of each file. */
bool word_filter_add_word(struct word_filter *filter, struct word_set *set, struct span word,
                          struct error *err);
bool word_filter_add_keywords(struct word_filter *filter, struct word_set *set,
                              const struct word_language *language, struct error *err);

static inline bool word_filter_passes_all(const struct word_filter *filter)
{
    return !filter->stopped.is_given && !filter->kept.is_given && filter->min_length <= 1;
}

static inline bool word_filter_needs_keywords(const struct word_filter *filter)
{
    return filter->stopped.has_own_keywords || filter->kept.has_own_keywords;
}

void word_filter_free(struct word_filter *filter);

/* One thread's memory for applying a filter. */
struct word_filter_state {
    const struct word_filter *filter;
    struct word_speller speller;
    struct output phrase;
};

enum filter_verdict { FILTER_KEPT, FILTER_DROPPED, FILTER_NO_MEMORY };

struct word_filter_state word_filter_state_new(const struct word_filter *filter);

/* These replace a word as it was found with the word as it is printed, which lasts until the next
 * call. The first fails for lack of memory. */
bool word_filter_spell(struct word_filter_state *filtering, struct span *word);
enum filter_verdict word_filter_apply(struct word_filter_state *filtering, struct span *word,
                                      unsigned language);

void word_filter_state_free(struct word_filter_state *filtering);

#endif
