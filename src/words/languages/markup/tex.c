/* Commands, mathematics and verbatim blocks are code. The text that is typeset is a string. */
#include "words/languages/lexer/common.h"

/* With its options, and with an argument that is a name and not text. */
static size_t command_length(const struct lex *lex)
{
    size_t len = 1;

    while (ascii_is_letter(lex_peek(lex, len)) || lex_peek(lex, len) == '@')
        len++;
    if (len == 1)
        return lex_is_punctuation(lex_peek(lex, 1)) ? 2 : 1;

    const struct span name = lex_span(lex, 1, len - 1);
    if (lex_peek(lex, len) == '[')
        len += word_lex_bracketed(lex, len);
    if (lex_peek(lex, len) == '{' &&
        word_lex_is_listed(name, "begin cite citep citet cref documentclass end eqref include "
                                 "includegraphics input label pageref ref usepackage"))
        len += word_lex_bracketed(lex, len);
    return len;
}

static bool read_command(struct lex *lex)
{
    return word_lex_take(lex, command_length(lex), PART_CODE);
}

/* No formula holds an empty line, so a stray dollar sign spoils one paragraph at most. */
static bool end_at_empty_line(struct lex *lex)
{
    return lex_ends_line(lex, 0) && word_lex_close(lex, 0);
}

static const struct lex_region math = {.part = PART_CODE,
                                       .may_end_file = true,
                                       .owns_delimiters = true,
                                       .read_line = end_at_empty_line,
                                       .escape = word_lex_quote,
                                       .rules = RULES(OPENS("%", &word_lex_line_comment))};

static bool open_math(struct lex *lex)
{
    const char second = lex_peek(lex, 1);
    const char *closer = lex_peek(lex, 0) == '$' ? (second == '$' ? "$$" : "$")
                         : second == '('         ? "\\)"
                                                 : "\\]";

    return word_lex_open_tagged(lex, strlen(closer), &math, "", span_of(closer), "");
}

static bool open_environment(struct lex *lex)
{
    static const struct lex_region verbatim = {.part = PART_CODE, .owns_delimiters = true};
    const size_t start = strlen("\\begin{");
    const struct span name = lex_name(lex, start),
                      starred = lex_span(lex, start, lex_until(lex, start, "}"));
    const struct lex_region *region = NULL;

    if (word_lex_is_listed(name, "Verbatim lstlisting minted verbatim"))
        region = &verbatim;
    else if (word_lex_is_listed(name,
                                "align alignat displaymath eqnarray equation gather math multline"))
        region = &math;
    return region != NULL &&
           word_lex_open_tagged(lex, start + starred.len, region, "\\end{", starred, "}");
}

static bool open_verb(struct lex *lex)
{
    static const struct lex_region verb = {
        .part = PART_CODE, .one_line = true, .owns_delimiters = true};
    const size_t at = strlen("\\verb") + lex_sees(lex, 0, "\\verb*");

    return lex_is_punctuation(lex_peek(lex, at)) &&
           word_lex_open_delimited(lex, at + 1, &verb, lex_peek(lex, at));
}

static const struct lex_region text = {
    .part = PART_STRINGS,
    .escape = read_command,
    .rules = RULES(OPENS("%", &word_lex_line_comment), READS("$", open_math),
                   READS("\\(", open_math), READS("\\[", open_math),
                   READS("\\begin{", open_environment), READS("\\verb", open_verb)),
};

const struct word_language word_language_tex = {
    .name = "tex",
    .aliases = "latex",
    .extensions = ".tex .ltx .sty .cls",
    .keywords =
        "begin chapter cite def documentclass else emph end fi frac if include input item label "
        "left let newcommand newenvironment paragraph ref renewcommand right section subsection "
        "textbf textit texttt usepackage",
    .top = &text,
};
