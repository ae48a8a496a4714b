#include "words/languages/lexer/common.h"

static const struct lex_region code;

static const struct lex_region insertion = {
    .part = PART_CODE,
    .close = "}",
    .rules = RULES(SWITCHES(":", STRING("}", .one_line = true)), BRACKETS(&code)),
    .like = &code,
};

/* In a raw string, `level` counts its dollar signs, and as many braces open an insertion. */
static bool read_raw_braces(struct lex *lex)
{
    const size_t braces = lex_run(lex, 0, "{"), needed = lex_top(lex)->level;

    if (needed == 0 || braces < needed)
        return word_lex_skip(lex, braces);
    return word_lex_skip(lex, braces - needed) && word_lex_open(lex, needed, &insertion);
}

static const struct lex_region raw = {.part = PART_STRINGS,
                                      .rules = RULES(READS("{", read_raw_braces))};
static const struct lex_region verbatim = {
    .part = PART_STRINGS, .close = "\"", .rules = RULES(SKIPS("\"\""))};
static const struct lex_region interpolated_verbatim = {
    .part = PART_STRINGS,
    .close = "\"",
    .rules = RULES(SKIPS("\"\""), SKIPS("{{"), OPENS("{", &insertion))};

static const struct lex_region interpolated = {.part = PART_STRINGS,
                                               .close = "\"",
                                               .rules = RULES(SKIPS("{{"), OPENS("{", &insertion)),
                                               .one_line = true,
                                               .escape = word_lex_escape};

static bool open_string(struct lex *lex)
{
    const size_t prefix = lex_run(lex, 0, "$@");
    const bool is_verbatim = span_has(lex_span(lex, 0, prefix), '@');
    const size_t dollars = prefix - is_verbatim, quotes = lex_run(lex, prefix, "\"");

    if (quotes == 0)
        return word_lex_skip(lex, prefix);
    if (is_verbatim)
        return word_lex_open(lex, prefix + 1, dollars > 0 ? &interpolated_verbatim : &verbatim);
    if (quotes < 3)
        return word_lex_open(lex, prefix + 1,
                             dollars > 0 ? &interpolated : &word_lex_double_quoted);
    word_lex_open_tagged(lex, prefix + quotes, &raw, "", lex_span(lex, prefix, quotes), "");
    lex_top(lex)->level = dollars;
    return true;
}

/* The rest of such a line is free text, in which a quote opens nothing. */
static bool at_message(const struct lex *lex)
{
    return lex_starts_line(lex) && word_lex_is_listed(lex_name(lex, 1 + lex_run(lex, 1, " \t")),
                                                      "region endregion error warning");
}

static const struct lex_region message = {
    .part = PART_CODE, .one_line = true, .rules = RULES(OPENS("//", &word_lex_line_comment))};

static const struct lex_region code = {
    .part = PART_CODE,
    .rules = RULES(OPENS("//", &word_lex_line_comment), OPENS("/*", &word_lex_block_comment),
                   READS("\"", open_string), READS("$", open_string), READS("@", open_string),
                   OPENS("'", &word_lex_single_quoted), OPENS("#", &message, .when = at_message)),
};

const struct word_language word_language_csharp = {
    .name = "csharp",
    .aliases = "c# cs",
    .extensions = ".cs .csx .cake",
    .interpreters = "dotnet-script",
    .keywords =
        "abstract as async await base bool break byte case catch char checked class const "
        "continue decimal default delegate do double dynamic else enum event explicit extern "
        "false finally fixed float for foreach get goto if implicit in init int interface "
        "internal is lock long nameof namespace new null object operator out override params "
        "partial private protected public readonly record ref return sbyte sealed set short "
        "sizeof stackalloc static string struct switch this throw true try typeof uint ulong "
        "unchecked unsafe ushort using var virtual void volatile when where while yield",
    .top = &code,
};
