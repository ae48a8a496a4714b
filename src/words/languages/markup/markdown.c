/* Prose is comment. Fenced blocks, indented blocks and spans in backquotes are code. */
#include "words/languages/lexer/common.h"

enum { TAB_WIDTH = 4, CODE_INDENT = 4, SHORTEST_FENCE = 3, MAX_LIST_COLUMN = 31 };

/* The `mode` of the prose. Its `level` has a bit for the column of each open list item's text. */
enum { BETWEEN_BLOCKS, IN_PARAGRAPH };

static size_t run_of(struct span text, char c)
{
    size_t len = 0;

    while (len < text.len && text.text[len] == c)
        len++;
    return len;
}

/* Takes the indent and the marks of block quotes off `line`. Returns the column after the last
 * mark. */
static size_t take_indent(struct span *line)
{
    size_t column = 0;

    for (; line->len > 0 && lex_is_one_of(line->text[0], " \t>"); *line = span_after(*line, 1)) {
        if (line->text[0] == '>') {
            column = 0;
            *line = span_after(*line, span_starts_with(*line, "> "));
        } else {
            column += line->text[0] == ' ' ? 1 : TAB_WIDTH - column % TAB_WIDTH;
        }
    }
    return column;
}

/* The length of "- " or "12. " with its spaces, or 0. */
static size_t list_marker_length(struct span text)
{
    size_t len = 0;

    while (len < text.len && ascii_is_digit(text.text[len]))
        len++;
    if (len + 1 >= text.len || !lex_is_one_of(text.text[len], len > 0 ? ".)" : "-+*") ||
        !lex_is_space(text.text[len + 1]))
        return 0;

    const size_t spaces = run_of(span_after(text, len + 1), ' ');
    return len + 1 + (spaces == 0 || spaces > CODE_INDENT ? 1 : spaces);
}

static size_t fence_length(struct span text)
{
    const size_t len = MAX(run_of(text, '`'), run_of(text, '~'));

    return len >= SHORTEST_FENCE && (text.text[0] == '~' || !span_has(span_after(text, len), '`'))
               ? len
               : 0;
}

/* `level` is the column of the list item that holds the fence. */
static struct span find_closing_fence(const struct lex *lex, const struct lex_frame *frame)
{
    for (struct span rest = word_lex_next_lines(lex); rest.len > 0;) {
        struct span line = take_line(&rest);
        const size_t column = take_indent(&line), len = run_of(line, frame->closer.text[0]);

        if (len >= frame->closer.len && column < frame->level + CODE_INDENT &&
            span_trim(line).len == len)
            return (struct span){line.text, len};
    }
    return LEX_NO_END;
}

static size_t innermost_item(size_t items)
{
    size_t column = 0;

    while ((items >>= 1) != 0)
        column++;
    return column;
}

static bool read_line(struct lex *lex)
{
    static const struct lex_region fenced = {
        .part = PART_CODE, .may_end_file = true, .find_end = find_closing_fence};
    struct lex_frame *prose = lex_top(lex);
    struct span rest = lex_rest(lex, 0);
    const struct span line = take_line(&rest);
    struct span text = line;
    size_t column = take_indent(&text);
    const bool continues = prose->mode == IN_PARAGRAPH;

    prose->mode = BETWEEN_BLOCKS;
    if (text.len == 0)
        return false;
    if (column < MAX_LIST_COLUMN &&
        (!continues || list_marker_length(text) > 0 || fence_length(text) > 0))
        prose->level &= ((size_t)2 << column) - 1;
    if (!continues && column >= innermost_item(prose->level) + CODE_INDENT)
        return word_lex_skip(lex, line.len - text.len) && word_lex_take(lex, text.len, PART_CODE);
    for (size_t len; (len = list_marker_length(text)) > 0; text = span_after(text, len)) {
        column += len;
        prose->level |= (size_t)1 << MIN(column, MAX_LIST_COLUMN);
    }

    const struct span fence = {text.text, fence_length(text)};
    if (fence.len == 0) {
        const bool is_heading =
            span_starts_with(text, "#") || MAX(run_of(text, '='), run_of(text, '-')) == text.len;
        prose->mode = is_heading ? BETWEEN_BLOCKS : IN_PARAGRAPH;
        return false;
    }
    word_lex_skip(lex, line.len - text.len);
    word_lex_open_tagged(lex, text.len, &fenced, "", fence, "");
    lex_top(lex)->level = column;
    return true;
}

/* A span that is never closed ends with its paragraph. */
static bool continue_span(struct lex *lex)
{
    struct span text = lex_in_sight(lex, 0);

    take_indent(&text);
    if (text.len > 0 && list_marker_length(text) == 0 && fence_length(text) == 0 &&
        !lex_is_one_of(text.text[0], "#|"))
        return false;
    word_lex_close(lex, 0);
    read_line(lex);
    return true;
}

/* `level` counts the backquotes that opened the span. Only as many close it. */
static bool read_backquotes(struct lex *lex)
{
    const size_t len = lex_run(lex, 0, "`");

    return len == lex_top(lex)->level ? word_lex_close(lex, len) : word_lex_skip(lex, len);
}

static const struct lex_region code_span = {.part = PART_CODE,
                                            .may_end_file = true,
                                            .read_line = continue_span,
                                            .rules = RULES(READS("`", read_backquotes))};

static bool open_span(struct lex *lex)
{
    const size_t len = lex_run(lex, 0, "`"), word = lex_until(lex, len, "`' ");

    const bool is_quote =
        lex_peek(lex, len + word) == '\'' && lex_is_name_byte(lex_peek(lex, len + word - 1));

    /* `Old-style' quotes and a backquote for an apostrophe open nothing. */
    if (!span_has(lex_in_sight(lex, len), '`') && (lex_after_name(lex) || is_quote))
        return word_lex_skip(lex, len);
    word_lex_open(lex, len, &code_span);
    lex_top(lex)->level = len;
    return true;
}

static const struct lex_region prose = {
    .part = PART_COMMENTS,
    .read_line = read_line,
    .rules = RULES(READS("`", open_span), OPENS("<!--", COMMENT("-->", .may_end_file = true)),
                   SKIPS("\\`"), SKIPS("\\\\")),
};

const struct word_language word_language_markdown = {
    .name = "markdown",
    .aliases = "md",
    .extensions = ".md .markdown .mdx .rmd .qmd",
    .keywords = "",
    .top = &prose,
};
