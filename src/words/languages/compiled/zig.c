#include "words/languages/lexer/common.h"

static const struct lex_region code = {
    .part = PART_CODE,
    .rules =
        RULES(OPENS("//", &word_lex_line_comment), OPENS("\\\\", STRING(NULL, .one_line = true)),
              OPENS("@\"", CODE("\"", .one_line = true, .escape = word_lex_quote)),
              OPENS("\"", &word_lex_double_quoted), OPENS("'", &word_lex_single_quoted)),
};

const struct word_language word_language_zig = {
    .name = "zig",
    .extensions = ".zig .zon",
    .keywords =
        "addrspace align allowzero and anyframe anytype asm async await break callconv catch "
        "comptime const continue defer else enum errdefer error export extern false fn for if "
        "inline linksection noalias noinline nosuspend null opaque or orelse packed pub resume "
        "return struct suspend switch test threadlocal true try undefined union unreachable "
        "usingnamespace var volatile while",
    .top = &code,
};
