#include "words/languages/web/html.h"
#include "words/languages/web/javascript.h"

/* The values of v-if, :title, @click and #slot are code. */
static bool open_directive(struct lex *lex)
{
    static const struct lex_region expression = {
        .part = PART_CODE, .find_end = word_lex_find_closer, .like = &word_js_code};
    const struct span line = lex_line_before(lex);
    size_t start = line.len;

    while (start > 0 && !lex_is_space(line.text[start - 1]))
        start--;

    const struct span name = span_after(line, start);
    return (span_starts_with(name, "v-") || (name.len > 0 && lex_is_one_of(name.text[0], ":@#"))) &&
           word_lex_open_delimited(lex, 2, &expression, lex_peek(lex, 1));
}

static const struct lex_region tag = {
    .part = PART_CODE,
    .owns_delimiters = true,
    .rules = RULES(READS("=\"", open_directive), READS("='", open_directive)),
    .like = &word_html_tag};

static bool open_tag(struct lex *lex)
{
    return word_html_open_tag(lex, &tag);
}

static const struct lex_region text = {
    .part = PART_STRINGS,
    .rules = RULES(READS("<", open_tag), OPENS("{{", CODE("}}", .find_end = word_lex_find_closer,
                                                          .like = &word_js_code))),
    .like = &word_html_text,
};

const struct word_language word_language_vue = {
    .name = "vue",
    .extensions = ".vue",
    .keywords = word_typescript_keywords,
    .top = &text,
};
