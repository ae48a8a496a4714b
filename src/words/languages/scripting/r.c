#include "words/languages/lexer/common.h"

/* r"(text)", with any kind of bracket, and perhaps dashes between it and the quote. */
static bool open_raw_string(struct lex *lex)
{
    const struct span dashes = lex_span(lex, 1, lex_run(lex, 1, "-"));
    const char bracket = lex_peek(lex, 1 + dashes.len);
    const char partner[] = {lex_partner(bracket), '\0'}, quote[] = {lex_peek(lex, 0), '\0'};

    return span_is_any_case(lex_name_before(lex, 0), "r") && lex_is_one_of(bracket, "([{") &&
           word_lex_open_tagged(lex, dashes.len + 2, &word_lex_raw_string, partner, dashes, quote);
}

static const struct lex_region code = {
    .part = PART_CODE,
    .rules = RULES(OPENS("#", &word_lex_line_comment), READS("\"", open_raw_string),
                   READS("'", open_raw_string), OPENS("\"", &word_lex_long_double_quoted),
                   OPENS("'", &word_lex_long_single_quoted), DELIMITS("`", &word_lex_quoted_name),
                   DELIMITS("%", &word_lex_quoted_name)),
};

const struct word_language word_language_r = {
    .name = "r",
    .extensions = ".r",
    .file_names = ".Rprofile",
    .interpreters = "Rscript",
    .keywords =
        "FALSE Inf NA NA_character_ NA_complex_ NA_integer_ NA_real_ NULL NaN TRUE break else "
        "for function if in next repeat while",
    .top = &code,
};
