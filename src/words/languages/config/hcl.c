#include "words/languages/lexer/common.h"

static const struct lex_region code;

static const struct lex_region template = {
    .part = PART_STRINGS,
    .rules =
        RULES(SKIPS("$${"), SKIPS("%%{"), OPENS("${", BRACED(&code)), OPENS("%{", BRACED(&code)))};

static bool announce(struct lex *lex)
{
    static const struct lex_region document = {
        .part = PART_STRINGS, .find_end = word_lex_find_document_end, .like = &template};

    return word_lex_announce_word(lex, lex_peek(lex, 2) == '-' ? 3 : 2, &document,
                                  LEX_END_INDENTED);
}

static const struct lex_region code = {
    .part = PART_CODE,
    .rules = RULES(
        OPENS("#", &word_lex_line_comment), OPENS("//", &word_lex_line_comment),
        OPENS("/*", &word_lex_block_comment), READS("<<", announce),
        OPENS("\"", STRING("\"", .one_line = true, .escape = word_lex_escape, .like = &template))),
};

const struct word_language word_language_hcl = {
    .name = "hcl",
    .aliases = "terraform",
    .extensions = ".hcl .tf .tfvars",
    .keywords =
        "count data depends_on dynamic each else endfor endif false for for_each if in local "
        "locals module null output provider resource terraform true var variable",
    .top = &code,
};
