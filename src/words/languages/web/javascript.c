#include "words/languages/web/javascript.h"

/* Whether the parenthesis that ends `line` closes the condition of a statement. */
static bool ends_condition(struct span line)
{
    size_t depth = 0;

    for (; line.len > 0; line.len--) {
        const char last = lex_from_end(line, 1);

        depth += last == ')';
        if (last == '(' && depth > 0 && --depth == 0) {
            line.len -= lex_from_end(line, 2) == ' ' ? 2 : 1;
            return word_lex_is_listed(lex_final_name(line), "for if while with");
        }
    }
    return false;
}

bool word_js_expects_operand(const struct lex *lex)
{
    const struct span before = word_lex_code_before(lex);
    const char last = lex_from_end(before, 1), second = lex_from_end(before, 2);

    if (last == ')')
        return ends_condition(lex_starts_line(lex) ? before : lex_line_before(lex));
    if (last == '}') /* It far more often ends a block than a value that is divided. */
        return lex_starts_line(lex) || (lex_peek(lex, 0) == '/' && lex_peek(lex, 1) != ' ');
    if (last == '.') /* a spread */
        return second == '.';
    if (last == '!' && (lex_is_name_byte(second) || lex_is_one_of(second, ")]"))) /* non-null */
        return span_is(lex_final_name((struct span){before.text, before.len - 1}), "return");
    return word_lex_expects_operand(
        lex,
        "await case default delete do else in instanceof new of return throw typeof void yield");
}

static const struct lex_region template = {.part = PART_STRINGS,
                                           .close = "`",
                                           .escape = word_lex_escape,
                                           .rules = RULES(OPENS("${", BRACED(&word_js_code)))};

const struct lex_region word_js_code = {
    .part = PART_CODE,
    .rules =
        RULES(OPENS("//", &word_lex_line_comment), OPENS("/*", &word_lex_block_comment),
              OPENS("\"", &word_lex_double_quoted), OPENS("'", &word_lex_single_quoted),
              OPENS("`", &template), OPENS("/", &word_lex_regexp, .when = word_js_expects_operand)),
};

const struct word_language word_language_javascript = {
    .name = "javascript",
    .aliases = "js jsx",
    .extensions = ".js .mjs .cjs .jsx",
    .interpreters = "node nodejs bun gjs qjs zx",
    .keywords =
        "as async await break case catch class const continue debugger default delete do else "
        "export extends false finally for from function if import in instanceof let new null of "
        "return static super switch this throw true try typeof undefined var void while with "
        "yield",
    .top = &word_jsx_code,
};
