#include "words/languages/lexer/common.h"

static const struct lex_region code = {
    .part = PART_CODE,
    .rules = RULES(OPENS("//", &word_lex_line_comment), OPENS("/*", &word_lex_block_comment),
                   OPENS("\"\"\"", STRING("\"\"\"", .escape = word_lex_escape)),
                   OPENS("\"", &word_lex_double_quoted), OPENS("'", &word_lex_single_quoted)),
};

const struct word_language word_language_java = {
    .name = "java",
    .extensions = ".java",
    .interpreters = "java jbang",
    .keywords =
        "abstract assert boolean break byte case catch char class const continue default do "
        "double else enum extends false final finally float for goto if implements import "
        "instanceof int interface long native new null package permits private protected public "
        "record return sealed short static strictfp super switch synchronized this throw throws "
        "transient true try var void volatile while yield",
    .top = &code,
};
