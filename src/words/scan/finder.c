#include "words/scan/finder.h"

#include <stdlib.h>

#include "words/lines.h"
#include "words/scan/needles.h"
#include "words/scan/scanner.h"
#include "words/scan/spelling.h"
#include "words/unicode.h"

struct word_finder {
    const struct word_syntax *syntax;
    struct word_matcher *matcher;
    struct word_speller composer;
    struct word_scanner scanner;

    struct span text;
    const struct find_handler *handler;
    size_t first_invalid;

    /* Matches that have not been handed over yet. */
    size_t count;
    uint32_t starts[BATCH_MAX_WORDS], ends[BATCH_MAX_WORDS];
    uint32_t origins[BATCH_MAX_WORDS], origin_ends[BATCH_MAX_WORDS];
};

struct word_finder *word_finder_new(const struct word_syntax *syntax)
{
    struct word_finder *finder = malloc(sizeof *finder);

    if (finder == NULL)
        return NULL;
    finder->syntax = syntax;
    finder->composer = word_speller_new((struct word_spelling){0});
    finder->matcher = syntax->pattern != NULL ? word_matcher_new(syntax->pattern) : NULL;
    if (syntax->pattern != NULL && finder->matcher == NULL) {
        free(finder);
        return NULL;
    }
    return finder;
}

void word_finder_free(struct word_finder *finder)
{
    if (finder == NULL)
        return;
    word_matcher_free(finder->matcher);
    word_speller_free(&finder->composer);
    free(finder);
}

static size_t offset_of(const struct word_finder *finder, const char *place)
{
    return (size_t)(place - finder->text.text);
}

/* `base` is the text that the matches were found in. */
static bool hand_over(struct word_finder *finder, const char *base)
{
    struct batch batch = {
        base,          finder->starts,         finder->ends, finder->origins, finder->origin_ends,
        finder->count, finder->syntax->kernels};

    finder->count = 0;
    return batch.count == 0 || finder->handler->take(finder->handler->context, &batch);
}

static bool scan(struct word_finder *finder, const struct word_rule *rule, size_t from, size_t end)
{
    struct batch batch;

    word_scanner_start(&finder->scanner, rule, finder->syntax->kernels, finder->text.text, from,
                       end);
    while (word_scanner_next(&finder->scanner, &batch))
        if (batch.count > 0 && !finder->handler->take(finder->handler->context, &batch))
            return false;
    finder->first_invalid = MIN(finder->first_invalid, finder->scanner.first_invalid);
    return true;
}

/* With an `alignment`, the subject is a composed copy of some of the text. */
static bool match_all(struct word_finder *finder, const struct subject *subject,
                      struct word_alignment *alignment)
{
    const char *base = alignment != NULL ? subject->text.text : finder->text.text;
    size_t in_base = (size_t)(subject->text.text - base);
    size_t in_text = alignment != NULL ? offset_of(finder, alignment->original.text) : in_base;
    struct word_match match = {0};
    enum match_result result;
    struct error err;

    for (size_t start = 0;
         (result = word_matcher_next(finder->matcher, subject, &match, &err)) == MATCH_FOUND;) {
        const size_t at = finder->count++;

        start = MAX(start, match.start); /* A group in a look-around can go back. */
        size_t origin = start, origin_end = MAX(start, match.end);
        if (alignment != NULL) {
            origin = word_alignment_origin(alignment, origin);
            struct word_alignment ahead = *alignment;
            origin_end = word_alignment_origin(&ahead, origin_end);
        }
        finder->starts[at] = (uint32_t)(in_base + match.start);
        finder->ends[at] = (uint32_t)(in_base + match.end);
        finder->origins[at] = (uint32_t)(in_text + origin);
        finder->origin_ends[at] = (uint32_t)(in_text + origin_end);
        if (finder->count == BATCH_MAX_WORDS && !hand_over(finder, base))
            return false;
    }
    if (result == MATCH_FAILED)
        finder->handler->give_up(finder->handler->context, in_text, &err);
    return true;
}

/* A pattern sees composed text, so that both spellings of a word match alike. */
static bool match_composed(struct word_finder *finder, struct subject subject)
{
    struct word_alignment alignment = {.original = subject.text};

    if (!word_speller_spell(&finder->composer, subject.text, &alignment.composed) ||
        alignment.composed.len > UINT32_MAX)
        return false;
    if (alignment.composed.text == subject.text.text)
        return match_all(finder, &subject, NULL);
    subject.text = alignment.composed;
    return hand_over(finder, finder->text.text) && match_all(finder, &subject, &alignment) &&
           hand_over(finder, subject.text.text);
}

/* PCRE2 is given valid pieces only: its own checks take quadratic time or change the matches. */
static bool match_pieces(struct word_finder *finder, struct span line)
{
    for (struct span rest = line;;) {
        size_t valid = word_unicode_valid_prefix(rest.text, rest.len);
        struct subject piece = {{rest.text, valid}, rest.len == line.len, valid == rest.len};
        if (valid > 0 && !match_composed(finder, piece))
            return false;
        if (piece.ends_line)
            return true;
        finder->first_invalid = MIN(finder->first_invalid, offset_of(finder, rest.text + valid));
        rest = span_after(rest, valid + 1);
    }
}

static bool match_ascii_lines(struct word_finder *finder, size_t at, size_t end)
{
    const struct word_rule *rule = word_pattern_ascii_rule(finder->syntax->pattern);

    if (rule != NULL && end - at >= BLOCK_SIZE)
        return hand_over(finder, finder->text.text) && scan(finder, rule, at, end);
    for (struct span rest = {finder->text.text + at, end - at}; rest.len > 0;) {
        struct subject line = {take_line(&rest), true, true};
        if (!match_all(finder, &line, NULL))
            return false;
    }
    return true;
}

/* The end of the lines from `at` that are all ASCII. */
static size_t ascii_lines_end(struct span text, size_t at)
{
    size_t end = at + word_unicode_ascii_prefix(text.text + at, text.len - at);

    while (end < text.len && end > at && text.text[end - 1] != '\n')
        end--;
    return end;
}

static bool match_lines(struct word_finder *finder)
{
    struct span text = finder->text;

    for (size_t at = 0; at < text.len;) {
        size_t end = ascii_lines_end(text, at);
        if (!match_ascii_lines(finder, at, end))
            return false;
        struct span rest = span_after(text, end);
        if (rest.len > 0 && !match_pieces(finder, take_line(&rest)))
            return false;
        at = text.len - rest.len;
    }
    return hand_over(finder, text.text);
}

static bool scan_lines(struct word_finder *finder)
{
    const struct word_syntax *syntax = finder->syntax;

    if (syntax->needles == NULL)
        return scan(finder, &syntax->rule, 0, finder->text.len);
    for (size_t start, end = 0;
         word_needles_next_lines(syntax->needles, syntax->kernels, finder->text, &start, &end);)
        if (!scan(finder, &syntax->rule, start, end))
            return false;
    return true;
}

bool word_finder_run(struct word_finder *finder, struct span text,
                     const struct find_handler *handler, size_t *first_invalid)
{
    finder->text = text;
    finder->handler = handler;
    finder->first_invalid = SIZE_MAX;
    finder->count = 0;

    bool ok = finder->matcher != NULL ? match_lines(finder) : scan_lines(finder);
    *first_invalid = finder->first_invalid;
    return ok;
}
