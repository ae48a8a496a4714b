#include "words/scan/pattern.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>
#include <stdlib.h>

#include "base/number.h"
#include "words/scan/simple_pattern.h"
#include "words/scan/spelling.h"
#include "words/unicode.h"

enum { FIRST_STACK_BYTES = 1 << 20, MOST_STACK_BYTES = 1 << 29, STACK_GROWTH = 8 };
enum { LEAST_STEPS = 10000000, STEPS_PER_BYTE = 16 };

struct word_pattern {
    pcre2_code *code;
    bool is_native; /* compiled by the JIT */
    bool is_simple;
    size_t group; /* 0 for the whole match */
    struct word_rule ascii_rule;
};

struct word_matcher {
    const struct word_pattern *pattern;
    pcre2_match_data *data;
    pcre2_match_context *context;
    const PCRE2_SIZE *offsets;
    pcre2_jit_stack *stack;
    size_t stack_bytes;
    size_t longest_subject; /* that the step limit is set for */
};

static void describe(int problem, struct error *err)
{
    PCRE2_UCHAR text[200];

    pcre2_get_error_message(problem, text, sizeof text);
    error_format(err, 0, "%s", (const char *)text);
}

/* \C is refused because it can split a character. */
static pcre2_code *compile(struct span source, bool caseless, struct error *err)
{
    uint32_t options = PCRE2_UTF | PCRE2_UCP | PCRE2_NEVER_BACKSLASH_C;
    int problem;
    PCRE2_SIZE offset;
    pcre2_code *code =
        pcre2_compile((PCRE2_SPTR)source.text, source.len,
                      options | (caseless ? PCRE2_CASELESS : 0), &problem, &offset, NULL);

    if (code == NULL) {
        describe(problem, err);
        error_prefix(err, "bad pattern '%.*s' at offset %zu: ", SPAN_ARGS(source), offset);
    }
    return code;
}

/* PCRE2 itself is asked what a class holds, so that none of its syntax is repeated here. */
static bool find_members(struct span class, bool caseless, bool members[static ASCII_COUNT])
{
    struct error ignored;
    pcre2_code *code = compile(class, caseless, &ignored);
    pcre2_match_data *data = pcre2_match_data_create(1, NULL);
    bool ok = code != NULL && data != NULL;

    for (PCRE2_UCHAR byte = 0; ok && byte < ASCII_COUNT; byte++) {
        int result = pcre2_match(code, &byte, 1, 0, 0, data, NULL);
        members[byte] = result >= 0 && byte != '\n' && byte != '\r';
        ok = result >= 0 || result == PCRE2_ERROR_NOMATCH;
    }
    pcre2_match_data_free(data);
    pcre2_code_free(code);
    return ok;
}

static bool find_ascii_rule(struct span source, bool caseless, struct word_rule *rule)
{
    struct word_simple_pattern simple;
    bool first[ASCII_COUNT];
    bool rest[ASCII_COUNT];

    if (!word_simple_pattern_parse(source, &simple) ||
        !find_members(simple.first, caseless, first) || !find_members(simple.rest, caseless, rest))
        return false;
    *rule = (struct word_rule){.kind = WORD_ASCII, .min_len = simple.min_len};
    for (unsigned byte = 0; byte < ASCII_COUNT; byte++) {
        if (first[byte] && !rest[byte])
            return false;
        if (first[byte])
            word_ascii_sets_add(&rule->ascii, SET_START, byte);
        if (rest[byte])
            word_ascii_sets_add(&rule->ascii, SET_REST, byte);
    }
    return true;
}

static struct word_pattern *build(struct span source, bool caseless, struct error *err)
{
    pcre2_code *code = compile(source, caseless, err);
    if (code == NULL)
        return NULL;

    struct word_pattern *pattern = calloc(1, sizeof *pattern);
    if (pattern == NULL) {
        pcre2_code_free(code);
        error_format(err, 0, "out of memory");
        return NULL;
    }
    /* The JIT reports success for (*NO_JIT), so only the size tells whether there is code. */
    size_t native_bytes = 0;
    if (pcre2_jit_compile(code, PCRE2_JIT_COMPLETE) == 0)
        pcre2_pattern_info(code, PCRE2_INFO_JITSIZE, &native_bytes);
    pattern->code = code;
    pattern->is_native = native_bytes > 0;
    pattern->is_simple = find_ascii_rule(source, caseless, &pattern->ascii_rule);
    return pattern;
}

struct word_pattern *word_pattern_compile(struct span source, bool caseless, struct error *err)
{
    struct word_speller speller = word_speller_new((struct word_spelling){0});
    struct word_pattern *pattern = NULL;

    /* Lines are composed before they are matched, so the pattern must be too. */
    if (!word_unicode_is_valid(source))
        error_format(err, 0, "bad pattern: it is not UTF-8");
    else if (!word_speller_spell(&speller, source, &source))
        error_format(err, 0, "out of memory");
    else
        pattern = build(source, caseless, err);
    word_speller_free(&speller);
    return pattern;
}

void word_pattern_free(struct word_pattern *pattern)
{
    if (pattern != NULL)
        pcre2_code_free(pattern->code);
    free(pattern);
}

bool word_pattern_choose_group(struct word_pattern *pattern, const char *group, struct error *err)
{
    uint32_t groups = 0;
    uint64_t number;

    pcre2_pattern_info(pattern->code, PCRE2_INFO_CAPTURECOUNT, &groups);
    if (!number_parse_uint(span_of(group), &number)) {
        const int named = pcre2_substring_number_from_name(pattern->code, (PCRE2_SPTR)group);
        if (named == PCRE2_ERROR_NOUNIQUESUBSTRING)
            return error_set(err, "several groups are called '%s'; (?|...) gives them one number",
                             group);
        if (named < 0)
            return error_set(err, "the pattern has no group (?<%s>...)", group);
        number = (uint64_t)named;
    }
    if (number > groups)
        return error_set(err, "the pattern has %u capture group%s, so there is no group %s", groups,
                         groups == 1 ? "" : "s", group);
    pattern->group = (size_t)number;
    return true;
}

const struct word_rule *word_pattern_ascii_rule(const struct word_pattern *pattern)
{
    return pattern->is_simple ? &pattern->ascii_rule : NULL;
}

struct word_matcher *word_matcher_new(const struct word_pattern *pattern)
{
    struct word_matcher *matcher = calloc(1, sizeof *matcher);

    if (matcher == NULL)
        return NULL;
    matcher->pattern = pattern;
    matcher->data = pcre2_match_data_create((uint32_t)pattern->group + 1, NULL);
    matcher->context = pcre2_match_context_create(NULL);
    if (matcher->data == NULL || matcher->context == NULL) {
        word_matcher_free(matcher);
        return NULL;
    }
    matcher->offsets = pcre2_get_ovector_pointer(matcher->data);
    pcre2_set_heap_limit(matcher->context, MOST_STACK_BYTES / 1024);
    pcre2_set_match_limit(matcher->context, LEAST_STEPS);
    matcher->longest_subject = LEAST_STEPS / STEPS_PER_BYTE;
    return matcher;
}

void word_matcher_free(struct word_matcher *matcher)
{
    if (matcher == NULL)
        return;
    pcre2_jit_stack_free(matcher->stack);
    pcre2_match_context_free(matcher->context);
    pcre2_match_data_free(matcher->data);
    free(matcher);
}

static bool grow_stack(struct word_matcher *matcher)
{
    size_t bytes = MAX(matcher->stack_bytes * STACK_GROWTH, FIRST_STACK_BYTES);
    pcre2_jit_stack *stack =
        bytes <= MOST_STACK_BYTES ? pcre2_jit_stack_create(bytes, bytes, NULL) : NULL;

    if (stack == NULL)
        return false;
    pcre2_jit_stack_assign(matcher->context, NULL, stack);
    pcre2_jit_stack_free(matcher->stack);
    matcher->stack = stack;
    matcher->stack_bytes = bytes;
    return true;
}

/* A long line may need many steps with nothing amiss. */
static void fit_step_limit(struct word_matcher *matcher, size_t len)
{
    matcher->longest_subject = MAX(len, LEAST_STEPS / STEPS_PER_BYTE);
    uint64_t steps = (uint64_t)matcher->longest_subject * STEPS_PER_BYTE;
    pcre2_set_match_limit(matcher->context, (uint32_t)MIN(steps, UINT32_MAX));
}

/* Returns what PCRE2 does: one more than the last group that is set, or 0 if that has no room. */
static int match_once(struct word_matcher *matcher, const struct subject *subject,
                      const struct word_match *last)
{
    const struct word_pattern *pattern = matcher->pattern;
    const uint32_t not_empty = pattern->group == 0 ? PCRE2_NOTEMPTY
                               : last->was_empty   ? PCRE2_NOTEMPTY_ATSTART
                                                   : 0;
    const uint32_t options = not_empty | PCRE2_NO_UTF_CHECK |
                             (subject->starts_line ? 0 : PCRE2_NOTBOL) |
                             (subject->ends_line ? 0 : PCRE2_NOTEOL);
    int result;

    if (MAX(subject->text.len, LEAST_STEPS / STEPS_PER_BYTE) != matcher->longest_subject)
        fit_step_limit(matcher, subject->text.len);
    do {
        result = (pattern->is_native ? pcre2_jit_match : pcre2_match)(
            pattern->code, (PCRE2_SPTR)subject->text.text, subject->text.len, last->resume_at,
            options, matcher->data, matcher->context);
    } while (result == PCRE2_ERROR_JIT_STACKLIMIT && grow_stack(matcher));
    return result;
}

enum match_result word_matcher_next(struct word_matcher *matcher, const struct subject *subject,
                                    struct word_match *match, struct error *err)
{
    const size_t group = matcher->pattern->group;
    const PCRE2_SIZE *whole = matcher->offsets, *word = whole + 2 * group;

    while (match->resume_at < subject->text.len || (group > 0 && !match->was_empty)) {
        const int result = match_once(matcher, subject, match);

        if (result == PCRE2_ERROR_NOMATCH)
            break;
        if (result < 0) {
            describe(result, err);
            return MATCH_FAILED;
        }
        if (whole[0] < match->resume_at || whole[1] < whole[0] + (group == 0) ||
            (match->was_empty && whole[1] == match->resume_at)) {
            error_format(err, 0, "\\K moved the start of a match outside it");
            return MATCH_FAILED;
        }
        *match = (struct word_match){word[0], word[1], whole[1], whole[0] == whole[1]};
        if ((result == 0 || (size_t)result > group) && word[0] < word[1])
            return MATCH_FOUND;
    }
    return MATCH_NONE;
}
