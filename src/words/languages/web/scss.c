/* Sass and Less. */
#include "words/languages/web/css.h"

static const struct lex_region string = {
    .part = PART_STRINGS,
    .rules = RULES(OPENS("#{", BRACED(&word_scss_code)), OPENS("@{", BRACED(&word_scss_code))),
    .one_line = true,
    .like = &word_css_string};

static bool open_url(struct lex *lex)
{
    return word_lex_skip(lex, strlen("url")) && word_lex_open_delimited(lex, 1, &string, '(');
}

const struct lex_region word_scss_code = {
    .part = PART_CODE,
    .rules = RULES(OPENS("//", &word_lex_line_comment), DELIMITS("\"", &string),
                   DELIMITS("'", &string), READS("url(", open_url, .when = word_css_at_bare_url)),
    .like = &word_css_code,
};

const struct word_language word_language_scss = {
    .name = "scss",
    .aliases = "sass less",
    .extensions = ".scss .sass .less",
    .keywords =
        "and as auto content default each else extend false for forward from function global if "
        "import important in include inherit initial keyframes media mixin none not null or "
        "return supports through to true use when while with",
    .top = &word_scss_code,
};
