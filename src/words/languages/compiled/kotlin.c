#include "words/languages/lexer/common.h"

static const struct lex_region code;

/* `level` counts the dollar signs before the string. As many, or one, open an insertion. */
static bool read_dollars(struct lex *lex)
{
    const size_t dollars = lex_run(lex, 0, "$");
    static const struct lex_region insertion = {
        .part = PART_CODE, .close = "}", .nests = '{', .like = &code};

    if (dollars < lex_top(lex)->level)
        return word_lex_skip(lex, dollars);
    word_lex_skip(lex, dollars - 1);
    if (lex_peek(lex, 1) == '{')
        return word_lex_open(lex, 2, &insertion);
    return word_lex_variable(lex) || word_lex_skip(lex, 1);
}

static const struct lex_region string = {.part = PART_STRINGS,
                                         .one_line = true,
                                         .escape = word_lex_escape,
                                         .rules = RULES(READS("$", read_dollars))};
static const struct lex_region raw_string = {
    .part = PART_STRINGS,
    .rules = RULES(READS("$", read_dollars), READS("\"\"\"\"", word_lex_skip_byte))};

static bool open_string(struct lex *lex)
{
    const size_t dollars = lex_run_before(lex, "$");

    word_lex_open_quotes(lex, &string, &raw_string);
    lex_top(lex)->level = dollars;
    return true;
}

static const struct lex_region code = {
    .part = PART_CODE,
    .rules = RULES(OPENS("//", &word_lex_line_comment), OPENS("/*", &word_lex_nesting_comment),
                   READS("\"", open_string), DELIMITS("`", &word_lex_quoted_name),
                   OPENS("'", &word_lex_single_quoted, .when = word_lex_at_character)),
};

const struct word_language word_language_kotlin = {
    .name = "kotlin",
    .extensions = ".kt .kts",
    .interpreters = "kotlin",
    .keywords =
        "abstract actual annotation as break by catch class companion const constructor continue "
        "crossinline data do else enum expect external false final finally for fun if import in "
        "infix init inline inner interface internal is lateinit noinline null object open "
        "operator out override package private protected public reified return sealed super "
        "suspend tailrec this throw true try typealias val var vararg when where while",
    .top = &code,
};
