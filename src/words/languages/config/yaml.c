/* Quoted scalars and block scalars are strings. Keys and plain scalars are code. */
#include "words/languages/lexer/common.h"

static const struct lex_region double_quoted = {
    .part = PART_STRINGS, .close = "\"", .escape = word_lex_escape};
static const struct lex_region single_quoted = {
    .part = PART_STRINGS, .close = "'", .rules = RULES(SKIPS("''"))};

/* The indent of a line, with the dashes of the lists that start on it. */
static size_t indent_with_dashes(struct span line)
{
    size_t len = 0;

    while (len < line.len &&
           (line.text[len] == ' ' || (lex_is_one_of(line.text[len], "-?") && len + 1 < line.len &&
                                      lex_is_one_of(line.text[len + 1], " -"))))
        len++;
    return len;
}

/* Within a plain scalar, a quote or a bracket is text like any other. */
static bool at_scalar(const struct lex *lex)
{
    struct span line = lex_line_before(lex);

    if (!lex_after_space(lex))
        return false;
    for (line = span_after(line, indent_with_dashes(line));;) {
        line = span_trim(line);
        if (line.len == 0 || lex_from_end(line, 1) == ':' || span_is(line, "-"))
            return true;
        while (line.len > 0 && !lex_is_space(lex_from_end(line, 1)))
            line.len--;
        const char *word = line.text + line.len; /* Only a tag or an anchor may come before. */
        if (word[0] != '!' && (word[0] != '&' || word[1] == '&'))
            return false;
    }
}

static bool at_flow_scalar(const struct lex *lex)
{
    return lex_is_one_of(lex_last_code(lex), "[{,:") || at_scalar(lex);
}

/* `mode` is the least indent that the scalar's lines may have, and `level` that of its first. */
static bool read_block_line(struct lex *lex)
{
    struct lex_frame *block = lex_top(lex);
    const size_t indent = lex_run(lex, 0, " ");

    if (lex_ends_line(lex, indent))
        return false;
    if (indent < block->mode || (indent < block->level && lex_peek(lex, indent) == '#') ||
        lex_sees(lex, 0, "---") || lex_sees(lex, 0, "..."))
        return word_lex_close(lex, 0);
    if (block->level == 0)
        block->level = indent;
    return false;
}

static bool announce_block(struct lex *lex)
{
    static const struct lex_region block = {
        .part = PART_STRINGS, .may_end_file = true, .read_line = read_block_line};
    const size_t len = 1 + lex_run(lex, 1, "+-123456789");

    if (!(lex_ends_line(lex, len) || lex_peek(lex, len + lex_run(lex, len, " \t")) == '#') ||
        !at_scalar(lex))
        return false;

    /* The lines lie deeper than the key, or else than the last dash. */
    const struct span line = lex_line_before(lex);
    const size_t indent = indent_with_dashes(line);
    size_t least = span_has(line, ':') ? indent + 1 : MAX(indent, 2) - 1;
    if (span_starts_with(line, "---"))
        least = 0;
    return word_lex_announce(lex, len, &block, span_of(""), (unsigned)least);
}

static const struct lex_region flow = {
    .part = PART_CODE,
    .may_end_file = true,
    .rules = RULES(OPENS("#", &word_lex_line_comment, .when = lex_after_space),
                   OPENS("\"", &double_quoted, .when = at_flow_scalar),
                   OPENS("'", &single_quoted, .when = at_flow_scalar), DELIMITS("[", &flow),
                   DELIMITS("{", &flow)),
};

static const struct lex_region code = {
    .part = PART_CODE,
    .rules = RULES(OPENS("#", &word_lex_line_comment, .when = lex_after_space),
                   OPENS("\"", &double_quoted, .when = at_scalar),
                   OPENS("'", &single_quoted, .when = at_scalar),
                   DELIMITS("[", &flow, .when = at_scalar), DELIMITS("{", &flow, .when = at_scalar),
                   READS("|", announce_block), READS(">", announce_block)),
};

const struct word_language word_language_yaml = {
    .name = "yaml",
    .aliases = "yml",
    .extensions = ".yaml .yml .cff",
    .file_names = ".clang-format .clang-tidy",
    .keywords = "false no null off on true yes",
    .keywords_ignore_case = true,
    .top = &code,
};
