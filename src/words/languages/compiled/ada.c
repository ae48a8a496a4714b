#include "words/languages/lexer/common.h"

/* After a name, an apostrophe starts an attribute or a qualified expression. */
static bool read_character(struct lex *lex)
{
    return !lex_after_name(lex) && lex_peek(lex, 1) != '\n' && lex_peek(lex, 2) == '\'' &&
           word_lex_take(lex, 1, PART_NONE) && word_lex_take(lex, 1, PART_STRINGS) &&
           word_lex_take(lex, 1, PART_NONE);
}

static const struct lex_region code = {
    .part = PART_CODE,
    .rules = RULES(OPENS("--", &word_lex_line_comment), READS("'", read_character),
                   OPENS("\"", STRING("\"", .one_line = true, .rules = RULES(SKIPS("\"\""))))),
};

const struct word_language word_language_ada = {
    .name = "ada",
    .extensions = ".adb .ads .ada .gpr",
    .keywords =
        "abort abs abstract accept access aliased all and array at begin body case constant "
        "declare delay delta digits do else elsif end entry exception exit for function generic "
        "goto if in interface is limited loop mod new not null of or others out overriding "
        "package parallel pragma private procedure protected raise range record rem renames "
        "requeue return reverse select separate some subtype synchronized tagged task terminate "
        "then type until use when while with xor",
    .keywords_ignore_case = true,
    .top = &code,
};
