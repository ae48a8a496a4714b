#include "words/languages/web/html.h"

#include "words/languages/web/css.h"
#include "words/languages/web/javascript.h"

/* What follows a tag: its frame's `mode`. */
enum content { TEXT, JAVASCRIPT, TYPESCRIPT, OTHER_SCRIPT, CSS, SCSS };

static struct span find_end_tag(const struct lex *lex, const struct lex_frame *frame)
{
    const char *const name = frame->region->close;
    const size_t len = strlen(name);
    struct span rest = lex_rest(lex, 0);

    for (const char *tag; (tag = memmem(rest.text, rest.len, "</", 2)) != NULL;) {
        rest = span_after(rest, (size_t)(tag + 2 - rest.text));
        if (span_is_any_case((struct span){rest.text, MIN(rest.len, len)}, name))
            return (struct span){tag, 0};
    }
    return LEX_NO_END;
}

static const struct lex_region *const contents[] = {
    [JAVASCRIPT] = CODE("script", .find_end = find_end_tag, .like = &word_jsx_code),
    [TYPESCRIPT] = CODE("script", .find_end = find_end_tag, .like = &word_js_code),
    [OTHER_SCRIPT] = STRING("script", .find_end = find_end_tag),
    [CSS] = CODE("style", .find_end = find_end_tag, .like = &word_css_code),
    [SCSS] = CODE("style", .find_end = find_end_tag, .like = &word_scss_code),
};

static bool end_tag(struct lex *lex)
{
    const unsigned content = lex_top(lex)->mode;

    return content == TEXT ? word_lex_close(lex, 1) : word_lex_switch(lex, 1, contents[content]);
}

static enum content content_after(enum content content, struct span attribute, struct span value)
{
    if (span_is_any_case(attribute, "lang") && content == JAVASCRIPT)
        return word_lex_is_listed(value, "ts typescript") ? TYPESCRIPT : content;
    if (span_is_any_case(attribute, "lang") && content == CSS)
        return span_is(value, "css") ? CSS : SCSS;
    if (span_is_any_case(attribute, "type") && content == JAVASCRIPT)
        return lex_contains(value, "template") || lex_contains(value, "html") ||
                       lex_contains(value, "plain")
                   ? OTHER_SCRIPT
                   : content;
    return content;
}

static const struct lex_region unquoted = {
    .part = PART_STRINGS,
    .one_line = true,
    .rules =
        RULES(READS(" ", word_lex_leave), READS("\t", word_lex_leave), READS(">", word_lex_leave)),
    .like = &word_html_value};

static bool read_value(struct lex *lex)
{
    struct lex_frame *tag = lex_top(lex);
    const size_t start = lex_is_one_of(lex_peek(lex, 1), "\"'") ? 2 : 1;

    if (tag->mode != TEXT)
        tag->mode = content_after(tag->mode, lex_name_before(lex, 0),
                                  lex_span(lex, start, lex_until(lex, start, "\"' >")));
    word_lex_skip(lex, 1);
    return start == 2 || lex_is_one_of(lex_peek(lex, 0), "{ \t\r\n") ||
           word_lex_open(lex, 0, &unquoted);
}

const struct lex_region word_html_value = {.part = PART_STRINGS,
                                           .rules = RULES(READS("&", word_lex_entity))};

/* A stray quote in a tag opens nothing. */
static bool at_value(const struct lex *lex)
{
    return lex_last_code(lex) == '=' || lex_after_space(lex);
}

const struct lex_region word_html_tag = {
    .part = PART_CODE,
    .owns_delimiters = true,
    .rules = RULES(CLOSES("/>"), READS(">", end_tag), READS("=", read_value),
                   DELIMITS("\"", &word_html_value, .when = at_value),
                   DELIMITS("'", &word_html_value, .when = at_value)),
};

bool word_html_open_tag(struct lex *lex, const struct lex_region *tag)
{
    const bool may_hold_code = ascii_lower(lex_peek(lex, 1)) == 's';
    const struct span name = lex_span(lex, 1, may_hold_code ? lex_until(lex, 1, " \t\r/<>") : 0);

    if (!lex_is_name_start(lex_peek(lex, 1)) && !lex_is_one_of(lex_peek(lex, 1), "/?") &&
        !(lex_peek(lex, 1) == '!' && ascii_is_letter(lex_peek(lex, 2))))
        return false;
    word_lex_open(lex, 1, tag);
    lex_top(lex)->mode = span_is_any_case(name, "script")  ? JAVASCRIPT
                         : span_is_any_case(name, "style") ? CSS
                                                           : TEXT;
    return true;
}

static bool open_tag(struct lex *lex)
{
    return word_html_open_tag(lex, &word_html_tag);
}

const struct lex_region word_html_text = {
    .part = PART_STRINGS,
    .rules = RULES(OPENS("<!--", COMMENT("-->")), OPENS("<![CDATA[", STRING("]]>")),
                   READS("<", open_tag)),
    .like = &word_html_value,
};

const struct word_language word_language_html = {
    .name = "html",
    .extensions = ".html .htm .xhtml",
    .keywords =
        "a alt article b body br button class code div doctype em footer form h1 h2 h3 h4 h5 h6 "
        "head header hr href html i id img input label li link main meta nav ol option p pre rel "
        "script section select span src strong style table tbody td textarea th thead title tr "
        "type ul",
    .keywords_ignore_case = true,
    .top = &word_html_text,
};
