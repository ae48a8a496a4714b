#include "words/languages/lexer/common.h"

static const struct lex_region code = {
    .part = PART_CODE,
    .rules = RULES(OPENS("{$", CODE("}")), OPENS("{", COMMENT("}")), OPENS("(*", COMMENT("*)")),
                   OPENS("//", &word_lex_line_comment),
                   OPENS("'", STRING("'", .one_line = true, .rules = RULES(SKIPS("''"))))),
};

const struct word_language word_language_pascal = {
    .name = "pascal",
    .aliases = "delphi",
    .extensions = ".pas .pp .dpr .lpr",
    .interpreters = "instantfpc",
    .keywords =
        "and array as asm begin case class const constructor destructor div do downto else end "
        "except exports false file finalization finally for function goto if implementation in "
        "inherited initialization inline interface is label library mod nil not object of on or "
        "out overload override packed private procedure program property protected public "
        "published raise record repeat set shl shr string then threadvar to true try type unit "
        "until uses var virtual while with xor",
    .keywords_ignore_case = true,
    .top = &code,
};
