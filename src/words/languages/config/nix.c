#include "words/languages/lexer/common.h"

static const struct lex_region code;

static const struct lex_region template = {.part = PART_STRINGS,
                                           .rules = RULES(SKIPS("$$"), OPENS("${", BRACED(&code)))};

static bool hide_escape(struct lex *lex)
{
    return word_lex_hide(lex, strlen("''")) && word_lex_escape(lex);
}

static const struct lex_region indented_string = {
    .part = PART_STRINGS,
    .close = "''",
    .rules = RULES(SKIPS("'''"), SKIPS("''$"), READS("''\\", hide_escape)),
    .like = &template};

/* A name may end in apostrophes. */
static bool at_indented_string(const struct lex *lex)
{
    return !lex_after_name(lex) && lex_back(lex, 1) != '\'';
}

static const struct lex_region code = {
    .part = PART_CODE,
    .rules = RULES(OPENS("#", &word_lex_line_comment), OPENS("/*", &word_lex_block_comment),
                   OPENS("\"", STRING("\"", .escape = word_lex_escape, .like = &template)),
                   OPENS("''", &indented_string, .when = at_indented_string)),
};

const struct word_language word_language_nix = {
    .name = "nix",
    .extensions = ".nix",
    .keywords = "assert else false if import in inherit let null or rec then true with",
    .top = &code,
};
