/* Within a comment, a string hides the marks of comments. */
#include "words/languages/lexer/common.h"

static const struct lex_region comment = {
    .part = PART_COMMENTS,
    .close = "*)",
    .rules = RULES(OPENS("(*", &comment), SKIPS("'\"'"), SKIPS("'\\\"'"),
                   OPENS("\"", COMMENT("\"", .escape = word_lex_quote)))};

/* {tag|text|tag} */
static bool open_quoted_string(struct lex *lex)
{
    const struct span tag = lex_name(lex, 1);

    return lex_peek(lex, 1 + tag.len) == '|' &&
           word_lex_open_tagged(lex, tag.len + 2, &word_lex_raw_string, "|", tag, "}");
}

static bool at_character(const struct lex *lex)
{
    return !lex_after_name(lex) && lex_back(lex, 1) != '\'' && word_lex_at_character(lex);
}

static const struct lex_region code = {
    .part = PART_CODE,
    .rules = RULES(OPENS("(*", &comment), OPENS("\"", &word_lex_long_double_quoted),
                   READS("{", open_quoted_string),
                   OPENS("'", &word_lex_single_quoted, .when = at_character)),
};

const struct word_language word_language_ocaml = {
    .name = "ocaml",
    .extensions = ".ml .mli .mll",
    .interpreters = "ocaml",
    .keywords =
        "and as asr assert begin class constraint do done downto else end exception external "
        "false for fun function functor if in include inherit initializer land lazy let lor lsl "
        "lsr lxor match method mod module mutable new nonrec object of open or private rec sig "
        "struct then to true try type val virtual when while with",
    .top = &code,
};
