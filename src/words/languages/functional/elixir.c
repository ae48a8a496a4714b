#include "words/languages/lexer/common.h"

static const struct lex_region code;

static const struct lex_region interpolated = {
    .part = PART_STRINGS, .escape = word_lex_escape, .rules = RULES(OPENS("#{", BRACED(&code)))};

static bool open_string(struct lex *lex)
{
    return word_lex_open_quotes(lex, &interpolated, &interpolated);
}

/* ~r/text/ or ~S"""text""". Brackets do not nest, and a capital turns insertions off. */
static bool open_sigil(struct lex *lex)
{
    const size_t at = 1 + lex_name(lex, 1).len;
    const char delimiter = lex_peek(lex, at), closer[] = {lex_partner(delimiter), '\0'};
    const struct lex_region *region =
        lex_peek(lex, 1) >= 'a' ? &interpolated : &word_lex_quoting_string;

    if (!ascii_is_letter(lex_peek(lex, 1)) || !lex_is_one_of(delimiter, "/|\"'([{<"))
        return false;
    word_lex_skip(lex, at);
    if (lex_is_one_of(delimiter, "\"'"))
        return word_lex_open_quotes(lex, region, region);
    return word_lex_open_tagged(lex, 1, region, "", span_of(closer), "");
}

static const struct lex_region code = {
    .part = PART_CODE,
    .rules = RULES(OPENS("#", &word_lex_line_comment), READS("\"", open_string),
                   READS("'", open_string), READS("~", open_sigil),
                   READS("?", word_lex_character, .when = word_lex_at_question_character)),
};

const struct word_language word_language_elixir = {
    .name = "elixir",
    .extensions = ".ex .exs",
    .interpreters = "elixir",
    .keywords =
        "after alias and case catch cond def defdelegate defexception defguard defimpl defmacro "
        "defmacrop defmodule defp defprotocol defstruct do else end false fn for if import in "
        "nil not or quote raise receive require rescue true try unless unquote use when with",
    .top = &code,
};
