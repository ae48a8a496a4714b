/* JSX: tags and what stands in braces are code, and the text between tags is a string. */
#include "words/languages/web/javascript.h"

static const struct lex_region tag;

static const struct lex_region braces = {
    .part = PART_CODE, .close = "}", .nests = '{', .like = &word_jsx_code};
static const struct lex_region value = {.part = PART_STRINGS,
                                        .rules = RULES(READS("&", word_lex_entity))};

static const struct lex_region children = {
    .part = PART_STRINGS,
    .rules = RULES(SWITCHES("</", CODE(">", .owns_delimiters = true)), OPENS("<", &tag),
                   OPENS("{", &braces)),
    .like = &value};

static const struct lex_region type_arguments = {.part = PART_CODE,
                                                 .close = ">",
                                                 .nests = '<',
                                                 .rules = RULES(SKIPS("=>")),
                                                 .like = &word_js_code};

static const struct lex_region tag = {
    .part = PART_CODE,
    .owns_delimiters = true,
    .rules =
        RULES(CLOSES("/>"), SWITCHES(">", &children), OPENS("{", &braces), DELIMITS("\"", &value),
              DELIMITS("'", &value), OPENS("//", &word_lex_line_comment),
              OPENS("/*", &word_lex_block_comment), OPENS("<", &type_arguments)),
};

/* As in <T,>(x) => x, <T extends U>, <T = U> or the type <T>(x: T) => T. */
static bool at_type_parameters(const struct lex *lex)
{
    const struct span name = lex_name(lex, 1);
    const size_t next = 1 + name.len + lex_run(lex, 1 + name.len, " ");

    if (lex_sees(lex, next, ">(")) { /* unless it is text in parentheses */
        const struct span line = lex_in_sight(lex, next);
        return name.len > 0 && name.text[0] < 'a' &&
               (lex_contains(line, "=>") || !lex_contains(line, "</"));
    }
    return lex_is_one_of(lex_peek(lex, next), ",=") || lex_sees(lex, next, "extends ") ||
           lex_sees(lex, next, ": ") || span_is(name, "const");
}

static bool at_element(const struct lex *lex)
{
    return (lex_is_name_start(lex_peek(lex, 1)) || lex_peek(lex, 1) == '>') &&
           lex_back(lex, 1) != '<' && word_js_expects_operand(lex) && !at_type_parameters(lex);
}

const struct lex_region word_jsx_code = {
    .part = PART_CODE,
    .rules = RULES(
        OPENS("<", &tag, .when = at_element),
        OPENS("`", STRING("`", .escape = word_lex_escape, .rules = RULES(OPENS("${", &braces))))),
    .like = &word_js_code,
};
