#include "words/languages/lexer/common.h"

static const struct lex_region variable = {.part = PART_CODE,
                                           .close = "}",
                                           .nests = '{',
                                           .one_line = true,
                                           .rules = RULES(READS("\"", word_lex_leave))};

static bool open_environment_variable(struct lex *lex)
{
    const struct span kind = lex_name(lex, 1);

    return word_lex_is_listed(kind, "ENV CACHE") && lex_peek(lex, 1 + kind.len) == '{' &&
           word_lex_take(lex, 1 + kind.len, PART_CODE) && word_lex_open(lex, 1, &variable);
}

static const struct lex_region string = {
    .part = PART_STRINGS,
    .close = "\"",
    .escape = word_lex_escape,
    .rules = RULES(OPENS("${", &variable), READS("$", open_environment_variable))};

static bool open_bracket_comment(struct lex *lex)
{
    return word_lex_long_bracket(lex, 1, &word_lex_raw_comment);
}

static bool open_bracket_argument(struct lex *lex)
{
    return (lex_after_space(lex) || lex_back(lex, 1) == '(') &&
           word_lex_long_bracket(lex, 0, &word_lex_raw_string);
}

static const struct lex_region code = {
    .part = PART_CODE,
    .escape = word_lex_quote,
    .rules = RULES(READS("#[", open_bracket_comment), OPENS("#", &word_lex_line_comment),
                   OPENS("\"", &string), READS("[", open_bracket_argument)),
};

const struct word_language word_language_cmake = {
    .name = "cmake",
    .extensions = ".cmake",
    .file_names = "CMakeLists.txt",
    .keywords =
        "and block break continue defined else elseif endblock endforeach endfunction endif "
        "endmacro endwhile equal exists false foreach function if in include macro matches not "
        "off on or return set strequal true unset while",
    .keywords_ignore_case = true,
    .top = &code,
};
