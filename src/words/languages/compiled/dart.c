#include "words/languages/lexer/common.h"

static const struct lex_region code;

static const struct lex_region long_string = {
    .part = PART_STRINGS,
    .escape = word_lex_escape,
    .rules = RULES(OPENS("${", BRACED(&code)), READS("$", word_lex_variable))};
static const struct lex_region string = {
    .part = PART_STRINGS, .one_line = true, .like = &long_string};

static bool open_string(struct lex *lex)
{
    if (span_is(lex_name_before(lex, 0), "r"))
        return word_lex_open_quotes(lex, &word_lex_raw_string, &word_lex_raw_string);
    return word_lex_open_quotes(lex, &string, &long_string);
}

static const struct lex_region code = {
    .part = PART_CODE,
    .rules = RULES(OPENS("//", &word_lex_line_comment), OPENS("/*", &word_lex_nesting_comment),
                   READS("\"", open_string), READS("'", open_string)),
};

const struct word_language word_language_dart = {
    .name = "dart",
    .extensions = ".dart",
    .interpreters = "dart",
    .keywords =
        "abstract as assert async await base break case catch class const continue covariant "
        "default deferred do dynamic else enum export extends extension external factory false "
        "final finally for get hide if implements import in interface is late library mixin new "
        "null on operator part required rethrow return sealed set show static super switch sync "
        "this throw true try typedef var void when while with yield",
    .top = &code,
};
