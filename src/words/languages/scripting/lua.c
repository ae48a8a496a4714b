#include "words/languages/lexer/common.h"

static bool open_long_comment(struct lex *lex)
{
    return word_lex_long_bracket(lex, 2, &word_lex_raw_comment);
}

static bool open_long_string(struct lex *lex)
{
    return word_lex_long_bracket(lex, 0, &word_lex_raw_string);
}

static const struct lex_region code = {
    .part = PART_CODE,
    .rules =
        RULES(READS("--[", open_long_comment), OPENS("--", &word_lex_line_comment),
              READS("[[", open_long_string), READS("[=", open_long_string),
              OPENS("\"", &word_lex_long_double_quoted), OPENS("'", &word_lex_long_single_quoted)),
};

const struct word_language word_language_lua = {
    .name = "lua",
    .extensions = ".lua .rockspec",
    .file_names = ".luacheckrc",
    .interpreters = "lua luajit texlua",
    .keywords =
        "and break do else elseif end false for function goto if in local nil not or repeat "
        "return then true until while",
    .top = &code,
};
