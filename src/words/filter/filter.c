#include "words/filter/filter.h"

#include "words/unicode.h"

enum { LONGEST_KEYWORD = 127 };

static bool add_spelled(struct word_vocabulary *words, struct word_spelling spelling,
                        struct span word, struct error *err)
{
    struct word_speller speller = word_speller_new(spelling);
    const bool ok = word_speller_spell(&speller, word, &word) &&
                    (word.len == 0 || word_vocabulary_value(words, word) != NULL);

    word_speller_free(&speller);
    return ok || error_no_memory(err);
}

bool word_filter_add_word(struct word_filter *filter, struct word_set *set, struct span word,
                          struct error *err)
{
    set->is_given = true;
    return word_unicode_is_valid(word) ? add_spelled(&set->words, filter->spelling, word, err)
                                       : error_set(err, "a word is not UTF-8");
}

/* `word` after the number of its language, or after nothing for NO_LANGUAGE. */
static struct span keyword_key(char key[static LONGEST_KEYWORD + 1], unsigned language,
                               struct span word, bool lowers)
{
    size_t len = 0;

    if (language != NO_LANGUAGE)
        key[len++] = (char)language;
    for (size_t i = 0; i < word.len; i++)
        key[len++] = (char)(lowers ? ascii_lower(word.text[i]) : word.text[i]);
    return (struct span){key, len};
}

static bool add_keywords(const struct word_filter *filter, struct word_vocabulary *words,
                         const struct word_language *language, unsigned prefix)
{
    struct span rest = span_of(language->keywords != NULL ? language->keywords : ""), word;
    char key[LONGEST_KEYWORD + 1];

    while (span_next_word(&rest, &word)) {
        assert(word.len <= LONGEST_KEYWORD);
        if (word_vocabulary_value(words, keyword_key(key, prefix, word, filter->spelling.fold)) ==
            NULL)
            return false;
    }
    return true;
}

bool word_filter_add_keywords(struct word_filter *filter, struct word_set *set,
                              const struct word_language *language, struct error *err)
{
    set->is_given = true;
    if (language != NULL)
        return add_keywords(filter, language->keywords_ignore_case ? &set->any_case : &set->words,
                            language, NO_LANGUAGE) ||
               error_no_memory(err);
    set->has_own_keywords = true;
    for (const struct word_language *const *each = word_languages; *each != NULL; each++)
        if (!add_keywords(filter, &filter->keywords, *each, word_language_number(*each)))
            return error_no_memory(err);
    return true;
}

static bool set_has(const struct word_filter *filter, const struct word_set *set, struct span word,
                    unsigned language)
{
    char key[LONGEST_KEYWORD + 1];

    if (set->words.size > 0 && word_vocabulary_has(&set->words, word))
        return true;
    if (word.len > LONGEST_KEYWORD)
        return false;
    if (set->any_case.size > 0 &&
        word_vocabulary_has(&set->any_case, keyword_key(key, NO_LANGUAGE, word, true)))
        return true;
    return set->has_own_keywords && language != NO_LANGUAGE &&
           word_vocabulary_has(&filter->keywords,
                               keyword_key(key, language, word,
                                           word_language_numbered(language)->keywords_ignore_case));
}

void word_filter_free(struct word_filter *filter)
{
    word_vocabulary_free(&filter->stopped.words);
    word_vocabulary_free(&filter->stopped.any_case);
    word_vocabulary_free(&filter->kept.words);
    word_vocabulary_free(&filter->kept.any_case);
    word_vocabulary_free(&filter->keywords);
}

struct word_filter_state word_filter_state_new(const struct word_filter *filter)
{
    return (struct word_filter_state){filter, word_speller_new(filter->spelling),
                                      output_in_memory()};
}

static bool join_with_spaces(struct word_filter_state *filtering, struct span *run)
{
    char *phrase = output_reserve(&filtering->phrase, run->len);

    if (phrase == NULL)
        return false;
    for (size_t i = 0; i < run->len; i++)
        phrase[i] = (char)(run->text[i] == NGRAM_JOINER ? ' ' : run->text[i]);
    run->text = phrase;
    return true;
}

bool word_filter_spell(struct word_filter_state *filtering, struct span *word)
{
    return word_speller_spell(&filtering->speller, *word, word) &&
           (!filtering->filter->has_runs || join_with_spaces(filtering, word));
}

/* How many of the first and the last word of `run` are in `set`. */
static int ends_in_set(const struct word_filter *filter, const struct word_set *set,
                       struct span run, unsigned language)
{
    struct span first, rest;

    if (!filter->has_runs || !span_split(run, NGRAM_JOINER, &first, &rest))
        return 0;

    const char *joiner = memrchr(run.text, NGRAM_JOINER, run.len);
    const struct span last = span_after(run, (size_t)(joiner - run.text) + 1);
    return (first.len > 0 && set_has(filter, set, first, language)) +
           (last.len > 0 && set_has(filter, set, last, language));
}

enum filter_verdict word_filter_apply(struct word_filter_state *filtering, struct span *word,
                                      unsigned language)
{
    const struct word_filter *filter = filtering->filter;
    const struct word_set *stopped = &filter->stopped, *kept = &filter->kept;

    if (!word_speller_spell(&filtering->speller, *word, word))
        return FILTER_NO_MEMORY;

    const struct span run = *word;
    if (filter->has_runs && !join_with_spaces(filtering, word))
        return FILTER_NO_MEMORY;
    if (filter->min_length > 1 && word_unicode_length(run) < filter->min_length)
        return FILTER_DROPPED;
    if (kept->is_given && !set_has(filter, kept, *word, language) &&
        ends_in_set(filter, kept, run, language) < 2)
        return FILTER_DROPPED;
    if (stopped->is_given && (set_has(filter, stopped, *word, language) ||
                              ends_in_set(filter, stopped, run, language) > 0))
        return FILTER_DROPPED;
    return FILTER_KEPT;
}

void word_filter_state_free(struct word_filter_state *filtering)
{
    word_speller_free(&filtering->speller);
    output_free(&filtering->phrase);
}
