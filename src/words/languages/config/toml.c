#include "words/languages/lexer/common.h"

/* One or two quotes may stand just inside the closing three. */
static const struct lex_rule inner_quotes[] = {
    READS("\"\"\"\"", word_lex_skip_byte), READS("''''", word_lex_skip_byte), {.text = NULL}};

static const struct lex_region code = {
    .part = PART_CODE,
    .rules =
        RULES(OPENS("#", &word_lex_line_comment),
              OPENS("\"\"\"", STRING("\"\"\"", .rules = inner_quotes, .escape = word_lex_escape)),
              OPENS("'''", STRING("'''", .rules = inner_quotes)),
              OPENS("\"", &word_lex_double_quoted), OPENS("'", STRING("'", .one_line = true))),
};

const struct word_language word_language_toml = {
    .name = "toml",
    .extensions = ".toml",
    .file_names = "Pipfile",
    .keywords = "false inf nan true",
    .top = &code,
};
