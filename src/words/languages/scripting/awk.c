#include "words/languages/lexer/common.h"

static bool at_regexp(const struct lex *lex)
{
    if (lex_starts_line(lex))
        return lex_last_code(lex) != '\\' || !lex_is_space(lex_peek(lex, 1));
    return lex_last_code(lex) == '}' || word_lex_expects_operand(lex, "case print printf return");
}

static const struct lex_region code = {
    .part = PART_CODE,
    .rules = RULES(OPENS("#", &word_lex_line_comment), OPENS("\"", &word_lex_double_quoted),
                   OPENS("/", &word_lex_regexp, .when = at_regexp)),
};

const struct word_language word_language_awk = {
    .name = "awk",
    .extensions = ".awk .gawk",
    .interpreters = "awk gawk mawk nawk",
    .keywords =
        "BEGIN BEGINFILE END ENDFILE break case continue default delete do else exit for func "
        "function getline if in next nextfile print printf return switch while",
    .top = &code,
};
