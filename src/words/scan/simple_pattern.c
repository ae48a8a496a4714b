#include "words/scan/simple_pattern.h"

#include "base/number.h"

static bool is_one_of(char c, const char *set)
{
    return span_has(span_of(set), c);
}

/* The length of the start of `text` up to and including `last`, or 0. */
static size_t length_through(struct span text, char last)
{
    const char *found = memchr(text.text, last, text.len);

    return found != NULL ? (size_t)(found - text.text) + 1 : 0;
}

/* The length of an escape such as \w or \p{Lu}, or 0. */
static size_t class_escape_length(struct span text)
{
    if (span_starts_with(text, "\\p{") || span_starts_with(text, "\\P{"))
        return length_through(text, '}');
    return text.len >= 2 && text.text[0] == '\\' && is_one_of(text.text[1], "dDsSwW") ? 2 : 0;
}

/* The length of one member of a bracketed class, or 0 for one that could hide the class's end. */
static size_t member_length(struct span text)
{
    if (span_starts_with(text, "[:")) {
        size_t len = 2;
        while (len < text.len && ascii_is_letter(text.text[len]))
            len++;
        return span_starts_with(span_after(text, len), ":]") ? len + 2 : 0;
    }
    if (text.text[0] == '\\')
        return text.len >= 2 && !is_one_of(text.text[1], "QEc") ? 2 : 0;
    return text.text[0] != '[' ? 1 : 0;
}

static size_t bracket_length(struct span text)
{
    size_t first = span_starts_with(text, "[^") ? 2 : 1;

    for (size_t at = first; at < text.len;) {
        if (text.text[at] == ']' && at > first)
            return at + 1;
        size_t len = member_length(span_after(text, at));
        if (len == 0)
            break;
        at += len;
    }
    return 0;
}

static bool take_class(struct span *text, struct span *class)
{
    size_t len = span_starts_with(*text, "[") ? bracket_length(*text) : class_escape_length(*text);

    *class = (struct span){text->text, len};
    *text = span_after(*text, len);
    return len > 0;
}

/* All of `text` must be *, + or {N,}. */
static bool parse_repeat(struct span text, uint64_t *least)
{
    struct span digits;
    struct span end;

    *least = span_is(text, "+");
    if (span_is(text, "+") || span_is(text, "*"))
        return true;
    return span_starts_with(text, "{") && span_split(span_after(text, 1), ',', &digits, &end) &&
           span_is(end, "}") && number_parse_uint(digits, least);
}

bool word_simple_pattern_parse(struct span source, struct word_simple_pattern *simple)
{
    uint64_t least;

    if (!take_class(&source, &simple->first))
        return false;
    bool has_two = take_class(&source, &simple->rest);
    if (!has_two)
        simple->rest = simple->first;
    if (!parse_repeat(source, &least))
        return false;
    simple->min_len = (uint32_t)least + has_two;
    return true;
}
