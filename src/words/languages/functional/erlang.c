#include "words/languages/lexer/common.h"

static const struct lex_region code = {
    .part = PART_CODE,
    .rules = RULES(OPENS("%", &word_lex_line_comment), OPENS("\"\"\"", STRING("\"\"\"")),
                   OPENS("\"", &word_lex_long_double_quoted), READS("$", word_lex_character),
                   OPENS("'", CODE("'", .one_line = true, .escape = word_lex_quote))),
};

const struct word_language word_language_erlang = {
    .name = "erlang",
    .extensions = ".erl .hrl .escript",
    .file_names = "rebar.config",
    .interpreters = "escript",
    .keywords =
        "after and andalso band begin bnot bor bsl bsr bxor case catch cond div else end false "
        "fun if let maybe not of or orelse receive rem true try when xor",
    .top = &code,
};
