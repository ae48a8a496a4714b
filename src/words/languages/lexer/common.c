#include "words/languages/lexer/common.h"

#include "words/unicode.h"

const struct lex_region word_lex_line_comment = {.part = PART_COMMENTS, .one_line = true};
const struct lex_region word_lex_continued_comment = {
    .part = PART_COMMENTS, .one_line = true, .escape = word_lex_quote};
const struct lex_region word_lex_block_comment = {.part = PART_COMMENTS, .close = "*/"};
const struct lex_region word_lex_nesting_comment = {
    .part = PART_COMMENTS, .close = "*/", .rules = RULES(OPENS("/*", &word_lex_nesting_comment))};

const struct lex_region word_lex_double_quoted = {
    .part = PART_STRINGS, .close = "\"", .one_line = true, .escape = word_lex_escape};
const struct lex_region word_lex_single_quoted = {
    .part = PART_STRINGS, .close = "'", .one_line = true, .escape = word_lex_escape};
const struct lex_region word_lex_long_double_quoted = {
    .part = PART_STRINGS, .close = "\"", .escape = word_lex_escape};
const struct lex_region word_lex_long_single_quoted = {
    .part = PART_STRINGS, .close = "'", .escape = word_lex_escape};

const struct lex_region word_lex_raw_string = {.part = PART_STRINGS};
const struct lex_region word_lex_raw_comment = {.part = PART_COMMENTS};
const struct lex_region word_lex_escaped_string = {.part = PART_STRINGS, .escape = word_lex_escape};
const struct lex_region word_lex_quoting_string = {.part = PART_STRINGS, .escape = word_lex_quote};

const struct lex_region word_lex_trailer = {.part = PART_COMMENTS, .may_end_file = true};
const struct lex_region word_lex_quoted_name = {.part = PART_CODE, .one_line = true};

const struct lex_region word_lex_regexp = {
    .part = PART_STRINGS,
    .close = "/",
    .one_line = true,
    .escape = word_lex_escape,
    .rules = RULES(OPENS("[", STRING("]", .one_line = true, .escape = word_lex_escape))),
};

static bool is_listed(struct span word, const char *list, bool any_case)
{
    if (word.len == 0)
        return false;
    for (size_t len; *list != '\0'; list += len + (list[len] == ' ')) {
        size_t same = 0;

        len = strcspn(list, " ");
        if (len != word.len)
            continue;
        while (same < len && (any_case ? ascii_lower(word.text[same]) == ascii_lower(list[same])
                                       : word.text[same] == list[same]))
            same++;
        if (same == len)
            return true;
    }
    return false;
}

bool word_lex_is_listed(struct span word, const char *list)
{
    return is_listed(word, list, false);
}

bool word_lex_is_listed_in_any_case(struct span word, const char *list)
{
    return is_listed(word, list, true);
}

static size_t hex_digits(const struct lex *lex, size_t offset, size_t most)
{
    size_t len = 0;

    while (len < most && ascii_hex_value(lex_peek(lex, offset + len)) >= 0)
        len++;
    return len;
}

/* With the braces, or 0 if they hold anything but a number or the name of a character or class. */
static size_t braced_length(const struct lex *lex, size_t offset)
{
    size_t len = 1;

    if (lex_peek(lex, offset) != '{')
        return 0;
    for (char c; lex_is_name_byte(c = lex_peek(lex, offset + len)) || lex_is_one_of(c, " -+=^");)
        len++;
    return lex_peek(lex, offset + len) == '}' ? len + 1 : 0;
}

static size_t escape_length(const struct lex *lex)
{
    const char kind = lex_peek(lex, 1);
    const size_t braced = lex_is_one_of(kind, "xuNpP") ? braced_length(lex, 2) : 0;

    if (braced > 0)
        return 2 + braced;
    if (ascii_is_digit(kind))
        return !ascii_is_digit(lex_peek(lex, 2)) ? 2 : !ascii_is_digit(lex_peek(lex, 3)) ? 3 : 4;
    switch (kind) {
    case 'x':
        return 2 + hex_digits(lex, 2, 2);
    case 'u':
        return 2 + hex_digits(lex, 2, 4);
    case 'U':
        return 2 + hex_digits(lex, 2, 8);
    case '\r':
        return lex_peek(lex, 2) == '\n' ? 3 : 2;
    default:
        return (uint8_t)kind > 0x7F ? 1 : 2;
    }
}

bool word_lex_escape(struct lex *lex)
{
    return word_lex_hide(lex, escape_length(lex));
}

bool word_lex_quote(struct lex *lex)
{
    const char next = lex_peek(lex, 1);

    return word_lex_skip(lex, lex_is_name_byte(next) ? 1 : lex_sees(lex, 1, "\r\n") ? 3 : 2);
}

bool word_lex_entity(struct lex *lex)
{
    const size_t start = lex_peek(lex, 1) == '#' ? 2 : 1;
    const size_t end = start + lex_name(lex, start).len;

    return end > start && lex_peek(lex, end) == ';' && word_lex_hide(lex, end + 1);
}

bool word_lex_variable(struct lex *lex)
{
    return lex_is_name_start(lex_peek(lex, 1)) &&
           word_lex_take(lex, 1 + lex_name(lex, 1).len, PART_CODE);
}

static size_t character_length(const struct lex *lex, size_t offset)
{
    const struct span rest = lex_rest(lex, offset);

    return lex_peek(lex, offset) == '\n' ? 0 : unicode_decode(rest.text, rest.len).len;
}

bool word_lex_character(struct lex *lex)
{
    word_lex_take(lex, 1, PART_NONE);
    if (lex_peek(lex, 0) == '\\' && lex_peek(lex, 1) != '\n')
        return word_lex_take(lex, escape_length(lex), PART_NONE) &&
               word_lex_take(lex, 0, PART_STRINGS);
    return word_lex_take(lex, character_length(lex, 0), PART_STRINGS);
}

bool word_lex_at_question_character(const struct lex *lex)
{
    return !lex_after_name(lex) && !lex_is_space(lex_peek(lex, 1)) &&
           lex_name(lex, 1).len <= character_length(lex, 1);
}

bool word_lex_at_character(const struct lex *lex)
{
    const size_t len = character_length(lex, 1);

    return len > 0 && (lex_peek(lex, 1) == '\\' || lex_peek(lex, 1 + len) == '\'');
}

bool word_lex_leave(struct lex *lex)
{
    return word_lex_close(lex, 0);
}

bool word_lex_skip_byte(struct lex *lex)
{
    return word_lex_skip(lex, 1);
}

bool word_lex_skip_line(struct lex *lex)
{
    struct span rest = lex_rest(lex, 0);

    take_line(&rest);
    return word_lex_skip(lex, lex->text.len - lex->at - rest.len);
}

size_t word_lex_quotes(const struct lex *lex, size_t offset)
{
    const char quote = lex_peek(lex, offset);

    return lex_peek(lex, offset + 1) == quote && lex_peek(lex, offset + 2) == quote ? 3 : 1;
}

bool word_lex_open_quotes(struct lex *lex, const struct lex_region *single,
                          const struct lex_region *triple)
{
    const size_t len = word_lex_quotes(lex, 0);

    return word_lex_open_tagged(lex, len, len == 1 ? single : triple, "", lex_span(lex, 0, len),
                                "");
}

size_t word_lex_bracketed(const struct lex *lex, size_t offset)
{
    const struct span line = lex_in_sight(lex, offset);
    size_t depth = 0;

    for (size_t at = 0; at < line.len; at++) {
        if (line.text[at] == line.text[0])
            depth++;
        else if (line.text[at] == lex_partner(line.text[0]) && --depth == 0)
            return at + 1;
    }
    return 0;
}

bool word_lex_expects_operand(const struct lex *lex, const char *keywords)
{
    const struct span code = word_lex_code_before(lex);
    const struct span name = lex_final_name(code);
    const char last = lex_from_end(code, 1);

    if (name.len > 0)
        return !lex_is_one_of(lex_from_end(code, name.len + 1), ".$@") &&
               word_lex_is_listed(name, keywords);
    if (last == '+' || last == '-')
        return lex_from_end(code, 2) != last;
    if (last == '}') /* It ends a block if a new line follows, and else a value. */
        return lex_starts_line(lex);
    return !lex_is_one_of(last, ")]\".$");
}

bool word_lex_long_bracket(struct lex *lex, size_t offset, const struct lex_region *region)
{
    if (lex_peek(lex, offset) != '[')
        return false;

    const struct span equals = lex_span(lex, offset + 1, lex_run(lex, offset + 1, "="));
    return lex_peek(lex, offset + 1 + equals.len) == '[' &&
           word_lex_open_tagged(lex, offset + equals.len + 2, region, "]", equals, "]");
}
