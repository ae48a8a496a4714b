#include "words/languages/lexer/common.h"

static const struct lex_region code;

static const struct lex_region block_comment = {
    .part = PART_COMMENTS, .close = "=#", .rules = RULES(OPENS("#=", &block_comment))};
static const struct lex_region interpolated = {
    .part = PART_STRINGS,
    .escape = word_lex_escape,
    .rules =
        RULES(OPENS("$(", CODE(")", .nests = '(', .like = &code)), READS("$", word_lex_variable))};

/* A prefix, as in r"text", hands the text to a macro as it stands. */
static bool open_string(struct lex *lex)
{
    const struct lex_region *region =
        lex_after_name(lex) ? &word_lex_quoting_string : &interpolated;

    return word_lex_open_quotes(lex, region, region);
}

/* After a value, an apostrophe transposes it. */
static bool at_character(const struct lex *lex)
{
    return !lex_after_name(lex) && !lex_is_one_of(lex_back(lex, 1), ")]}'.") &&
           word_lex_at_character(lex);
}

static const struct lex_region code = {
    .part = PART_CODE,
    .rules = RULES(OPENS("#=", &block_comment), OPENS("#", &word_lex_line_comment),
                   READS("\"", open_string), READS("`", open_string), SKIPS("'''"),
                   OPENS("'", &word_lex_single_quoted, .when = at_character)),
};

const struct word_language word_language_julia = {
    .name = "julia",
    .extensions = ".jl",
    .interpreters = "julia",
    .keywords =
        "abstract baremodule begin break catch const continue do else elseif end export false "
        "finally for function global if import in isa let local macro module mutable primitive "
        "public quote return struct true try type using where while",
    .top = &code,
};
