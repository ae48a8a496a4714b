#include "words/languages/lexer/common.h"

static const struct lex_region code, field;

/* Drops the !r of {x!r}, which is neither a name nor text. */
static bool read_conversion(struct lex *lex)
{
    return lex_is_one_of(lex_peek(lex, 1), "ars") && word_lex_take(lex, 2, PART_NONE);
}

static const struct lex_region format_spec = {
    .part = PART_STRINGS, .close = "}", .rules = RULES(OPENS("{", &field))};
static const struct lex_region field = {
    .part = PART_CODE,
    .close = "}",
    .rules = RULES(SWITCHES(":", &format_spec), READS("!", read_conversion), BRACKETS(&code)),
    .like = &code,
};

/* A backslash does not quote a brace. */
static const struct lex_rule fields[] = {
    SKIPS("{{"), OPENS("{", &field), READS("\\{", word_lex_skip_byte), {.text = NULL}};

/* By whether a string is formatted, raw and in triple quotes. */
static const struct lex_region *const strings[2][2][2] = {
    {{STRING(NULL, .escape = word_lex_escape, .one_line = true), &word_lex_escaped_string},
     {STRING(NULL, .escape = word_lex_quote, .one_line = true), &word_lex_quoting_string}},
    {{STRING(NULL, .rules = fields, .escape = word_lex_escape, .one_line = true),
      STRING(NULL, .rules = fields, .escape = word_lex_escape)},
     {STRING(NULL, .rules = fields, .escape = word_lex_quote, .one_line = true),
      STRING(NULL, .rules = fields, .escape = word_lex_quote)}},
};

static bool open_string(struct lex *lex)
{
    const struct span prefix = lex_name_before(lex, 0);
    const bool is_formatted = word_lex_is_listed_in_any_case(prefix, "f fr rf t tr rt");
    const bool is_raw = word_lex_is_listed_in_any_case(prefix, "r br rb fr rf tr rt ur");
    const struct lex_region *const *kinds = strings[is_formatted][is_raw];

    return word_lex_open_quotes(lex, kinds[0], kinds[1]);
}

static const struct lex_region code = {
    .part = PART_CODE,
    .rules = RULES(OPENS("#", &word_lex_line_comment), READS("\"", open_string),
                   READS("'", open_string)),
};

const struct word_language word_language_python = {
    .name = "python",
    .aliases = "py starlark",
    .extensions = ".py .pyi .pyw .pyx .pxd .bzl .bazel .star .gyp .gypi",
    .file_names = "SConstruct SConscript Snakefile",
    .interpreters = "python pythonw pypy uv",
    .keywords =
        "False None True and as assert async await break class continue def del elif else except "
        "finally for from global if import in is lambda nonlocal not or pass raise return try "
        "while with yield",
    .top = &code,
};
