#include "words/languages/web/html.h"
#include "words/languages/web/javascript.h"

static const struct lex_region expression = {
    .part = PART_CODE, .close = "}", .nests = '{', .like = &word_js_code};
static const struct lex_region value = {
    .part = PART_STRINGS, .rules = RULES(OPENS("{", &expression)), .like = &word_html_value};

static const struct lex_region tag = {
    .part = PART_CODE,
    .owns_delimiters = true,
    .rules = RULES(OPENS("{", &expression), DELIMITS("\"", &value), DELIMITS("'", &value)),
    .like = &word_html_tag};

static bool open_tag(struct lex *lex)
{
    return word_html_open_tag(lex, &tag);
}

/* The slash of {/if} starts no regular expression. */
static bool at_block_end(const struct lex *lex)
{
    return lex_peek(lex, 2 + lex_name(lex, 2).len) == '}';
}

static const struct lex_region text = {
    .part = PART_STRINGS,
    .rules = RULES(READS("<", open_tag), OPENS("{/", &expression, .when = at_block_end),
                   OPENS("{", &expression)),
    .like = &word_html_text,
};

const struct word_language word_language_svelte = {
    .name = "svelte",
    .extensions = ".svelte",
    .keywords = word_typescript_keywords,
    .top = &text,
};
