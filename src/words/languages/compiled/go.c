#include "words/languages/lexer/common.h"

static const struct lex_region code = {
    .part = PART_CODE,
    .rules = RULES(OPENS("//", &word_lex_line_comment), OPENS("/*", &word_lex_block_comment),
                   OPENS("\"", &word_lex_double_quoted), OPENS("'", &word_lex_single_quoted),
                   DELIMITS("`", &word_lex_raw_string)),
};

const struct word_language word_language_go = {
    .name = "go",
    .aliases = "golang",
    .extensions = ".go",
    .keywords =
        "break case chan const continue default defer else fallthrough false for func go goto if "
        "import interface iota map nil package range return select struct switch true type var",
    .top = &code,
};
