/* With the comments and single quotes of JSONC and JSON5. */
#include "words/languages/lexer/common.h"

static const struct lex_region code = {
    .part = PART_CODE,
    .rules = RULES(OPENS("\"", &word_lex_double_quoted), OPENS("'", &word_lex_single_quoted),
                   OPENS("//", &word_lex_line_comment), OPENS("/*", &word_lex_block_comment)),
};

const struct word_language word_language_json = {
    .name = "json",
    .extensions = ".json .jsonc .json5 .jsonl",
    .keywords = "false null true",
    .top = &code,
};
