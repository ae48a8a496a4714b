#include "words/languages/lexer/common.h"

static const struct lex_region code;

static const struct lex_region interpolated = {
    .part = PART_STRINGS,
    .rules = RULES(SKIPS("$$"), OPENS("${", BRACED(&code)), READS("$", word_lex_variable))};

/* Further quotes may stand just inside the closing three. */
static const struct lex_rule inner_quotes[] = {READS("\"\"\"\"", word_lex_skip_byte),
                                               {.text = NULL}};

static const struct lex_region code = {
    .part = PART_CODE,
    .rules = RULES(
        OPENS("//", &word_lex_line_comment), OPENS("/*", &word_lex_nesting_comment),
        OPENS("\"\"\"", STRING("\"\"\"", .rules = inner_quotes, .like = &interpolated),
              .when = lex_after_name),
        OPENS("\"\"\"", STRING("\"\"\"", .rules = inner_quotes)),
        OPENS("\"",
              STRING("\"", .one_line = true, .escape = word_lex_escape, .like = &interpolated),
              .when = lex_after_name),
        OPENS("\"", &word_lex_double_quoted), DELIMITS("`", &word_lex_quoted_name),
        OPENS("'", &word_lex_single_quoted, .when = word_lex_at_character)),
};

const struct word_language word_language_scala = {
    .name = "scala",
    .extensions = ".scala .sc .sbt .mill",
    .interpreters = "scala amm",
    .keywords =
        "abstract case catch class def derives do else enum export extends extension false final "
        "finally for forSome given if implicit import inline lazy match new null object opaque "
        "override package private protected return sealed super then this throw trait true try "
        "type using val var while with yield",
    .top = &code,
};
