#include "words/languages/web/css.h"

/* An escape is a backslash and up to six hexadecimal digits, or one character. */
static bool hide_escape(struct lex *lex)
{
    const size_t digits = lex_run(lex, 1, "0123456789ABCDEFabcdef");

    return digits > 0 ? word_lex_hide(lex, 1 + MIN(digits, 6)) : word_lex_quote(lex);
}

const struct lex_region word_css_string = {
    .part = PART_STRINGS, .one_line = true, .escape = hide_escape};

static bool open_url(struct lex *lex)
{
    return word_lex_skip(lex, strlen("url")) &&
           word_lex_open_delimited(lex, 1, &word_css_string, '(');
}

bool word_css_at_bare_url(const struct lex *lex)
{
    const size_t start = strlen("url(");

    return !lex_is_one_of(lex_peek(lex, start + lex_run(lex, start, " ")), "\"'$@\r\n");
}

const struct lex_region word_css_code = {
    .part = PART_CODE,
    .escape = word_lex_quote,
    .rules = RULES(OPENS("/*", &word_lex_block_comment), DELIMITS("\"", &word_css_string),
                   DELIMITS("'", &word_css_string),
                   READS("url(", open_url, .when = word_css_at_bare_url),
                   READS("URL(", open_url, .when = word_css_at_bare_url)),
};

const struct word_language word_language_css = {
    .name = "css",
    .extensions = ".css .pcss",
    .keywords =
        "and auto charset container from import important inherit initial keyframes layer media "
        "namespace none not only or page revert supports to unset",
    .keywords_ignore_case = true,
    .top = &word_css_code,
};
