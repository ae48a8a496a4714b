#include "words/languages/lexer/common.h"

static const struct lex_region code;
static const struct lex_region insertion = {
    .part = PART_CODE, .close = ")", .nests = '(', .like = &code};

/* `level` counts the hashes around the string. As many must follow a backslash. */
static bool read_escape(struct lex *lex)
{
    const size_t hashes = lex_top(lex)->level;

    if (lex_run(lex, 1, "#") < hashes)
        return false;
    if (lex_peek(lex, 1 + hashes) == '(')
        return word_lex_open(lex, hashes + 2, &insertion);
    return word_lex_hide(lex, hashes) && word_lex_escape(lex);
}

static const struct lex_region long_string = {.part = PART_STRINGS, .escape = read_escape};
static const struct lex_region string = {
    .part = PART_STRINGS, .one_line = true, .like = &long_string};

static bool open_string(struct lex *lex)
{
    const struct span hashes = lex_span(lex, 0, lex_run(lex, 0, "#"));
    const size_t len = hashes.len;

    if (lex_peek(lex, len) == '/')
        return word_lex_open_tagged(lex, len + 1, &word_lex_escaped_string, "/", hashes, "");
    if (lex_peek(lex, len) != '"')
        return word_lex_skip(lex, len);
    if (word_lex_quotes(lex, len) == 3 && (len == 0 || lex_ends_line(lex, len + 3)))
        word_lex_open_tagged(lex, len + 3, &long_string, "\"\"\"", hashes, "");
    else
        word_lex_open_tagged(lex, len + 1, &string, "\"", hashes, "");
    lex_top(lex)->level = len;
    return true;
}

/* A slash may also be passed as a function, or be part of a longer operator. */
static bool at_regexp(const struct lex *lex)
{
    const size_t len = lex_until(lex, 1, "/");

    return !lex_is_one_of(lex_peek(lex, 1), " )") && lex_peek(lex, 1 + len) == '/' &&
           lex_peek(lex, len) != ' ' && !lex_is_one_of(lex_last_code(lex), "!?>") &&
           word_lex_expects_operand(lex, "case return try");
}

static const struct lex_region code = {
    .part = PART_CODE,
    .rules = RULES(OPENS("//", &word_lex_line_comment), OPENS("/*", &word_lex_nesting_comment),
                   READS("\"", open_string), READS("#", open_string),
                   DELIMITS("`", &word_lex_quoted_name),
                   OPENS("/", &word_lex_regexp, .when = at_regexp)),
};

const struct word_language word_language_swift = {
    .name = "swift",
    .extensions = ".swift",
    .interpreters = "swift",
    .keywords =
        "Any Self actor any as associatedtype async await break case catch class continue "
        "convenience default defer deinit didSet do else enum extension fallthrough false "
        "fileprivate final for func get guard if import in indirect init inout internal is lazy "
        "let mutating nil nonisolated open operator override private protocol public repeat "
        "required rethrows return self set some static struct subscript super switch throw "
        "throws true try typealias unowned var weak where while willSet",
    .top = &code,
};
