#include "words/languages/lexer/common.h"

static const struct lex_region code, subscript;

/* The length of the brackets at `offset`, or 0 if the string may end within them. */
static size_t bracketed_in_string(const struct lex *lex, size_t offset)
{
    const struct lex_frame *string = lex_top(lex);
    const size_t len = word_lex_bracketed(lex, offset);

    return string->is_document || string->nests != '\0' ||
                   !span_has(lex_span(lex, offset, len), string->closer.text[0])
               ? len
               : 0;
}

/* After a variable in a string: {key}, [1], [$i], each perhaps after an arrow. */
static void open_subscript(struct lex *lex, const struct lex_frame *closed)
{
    const size_t at = lex_sees(lex, 0, "->") ? 2 : 0;
    const char bracket = lex_peek(lex, at), first = lex_peek(lex, at + 1);
    const bool is_index =
        bracket == '[' && (at > 0 || first == '$' ||
                           lex_peek(lex, at + 1 + lex_run(lex, at + 1, "-0123456789")) == ']');

    (void)closed;
    if ((is_index || bracket == '{') && bracketed_in_string(lex, at) > 0)
        word_lex_open_delimited(lex, at + 1, &subscript, bracket);
}

static const struct lex_region subscript = {
    .part = PART_CODE, .escape = word_lex_quote, .after = open_subscript, .like = &code};

static bool read_variable(struct lex *lex)
{
    size_t len = lex_is_one_of(lex_peek(lex, 1), "$#") ? 2 : 1;

    if (len == 2 && !lex_top(lex)->is_document && lex_top(lex)->closer.text[0] == lex_peek(lex, 1))
        return false;
    if (lex_peek(lex, len) == '{' && (bracketed_in_string(lex, len) > 0 || lex_sees(lex, 0, "@{[")))
        return word_lex_open_delimited(lex, len + 1, &subscript, '{');
    if (!lex_is_name_start(lex_peek(lex, len)))
        return false;
    len += lex_name(lex, len).len;
    while (lex_sees(lex, len, "::") && lex_is_name_start(lex_peek(lex, len + 2)))
        len += 2 + lex_name(lex, len + 2).len;
    word_lex_take(lex, len, PART_CODE);
    open_subscript(lex, NULL);
    return true;
}

static const struct lex_region interpolated = {
    .part = PART_STRINGS,
    .escape = word_lex_escape,
    .rules = RULES(READS("$", read_variable), READS("@", read_variable))};
static const struct lex_region document = {
    .part = PART_STRINGS, .find_end = word_lex_find_document_end, .like = &interpolated};
/* A flag such as s must not be taken for an operator. */
static void skip_flags(struct lex *lex, const struct lex_frame *closed)
{
    (void)closed;
    word_lex_skip(lex, lex_name(lex, 0).len);
}

static const struct lex_region regexp = {
    .part = PART_STRINGS, .after = skip_flags, .like = &interpolated};
static const struct lex_region literal_regexp = {
    .part = PART_STRINGS, .after = skip_flags, .escape = word_lex_escape};
static const struct lex_region evaluated = {.part = PART_CODE,
                                            .find_end = word_lex_find_unquoted_closer,
                                            .escape = word_lex_quote,
                                            .like = &code};

/* Whether the replacement that starts at `offset` has the flag e, as far as its line shows. */
static bool is_evaluated(const struct lex *lex, size_t offset, char delimiter)
{
    const struct span line = lex_in_sight(lex, offset);

    for (size_t at = 0; at < line.len; at += line.text[at] == '\\' ? 2 : 1) {
        if (line.text[at] == lex_partner(delimiter))
            return span_has(lex_name(lex, offset + at + 1), 'e');
    }
    return false;
}

/* The `mode` of the first part of s/// or tr///, and of the gap between bracketed parts. */
enum { SUBSTITUTES, TRANSLITERATES };

static bool open_second_part(struct lex *lex, size_t len, char delimiter, unsigned mode)
{
    const struct lex_region *region = &regexp;

    if (mode == TRANSLITERATES || delimiter == '\'')
        region = &literal_regexp;
    else if (is_evaluated(lex, len, delimiter))
        region = &evaluated;
    return word_lex_open_delimited(lex, len, region, delimiter);
}

static bool read_gap(struct lex *lex)
{
    const unsigned mode = lex_top(lex)->mode;

    if (lex_is_space(lex_peek(lex, 0)))
        return word_lex_skip(lex, 1);
    if (lex_peek(lex, 0) == '#')
        return word_lex_open(lex, 1, &word_lex_line_comment);
    word_lex_close(lex, 0);
    return !lex_is_punctuation(lex_peek(lex, 0)) ||
           open_second_part(lex, 1, lex_peek(lex, 0), mode);
}

static void end_first_part(struct lex *lex, const struct lex_frame *closed)
{
    static const struct lex_region gap = {.part = PART_CODE, .read_token = read_gap};

    if (closed->nests == '\0') {
        open_second_part(lex, 0, closed->closer.text[0], closed->mode);
    } else {
        word_lex_open(lex, 0, &gap);
        lex_top(lex)->mode = closed->mode;
    }
}

/* Whether a word here is a variable, a method, a file test or part of a longer name. */
static bool is_after_sigil(const struct lex *lex)
{
    const char last = lex_back(lex, 1), second = lex_back(lex, 2);

    return lex_is_name_byte(last) || lex_is_one_of(last, "$@%*#-") ||
           (last == '&' && second != '&') || (last == '>' && second == '-') ||
           (last == ':' && second == ':') || (last == '<' && lex_peek(lex, 1) == '>');
}

static bool open_quote_like(struct lex *lex)
{
    static const struct lex_region pattern = {
        .part = PART_STRINGS, .after = end_first_part, .like = &interpolated};
    static const struct lex_region list = {
        .part = PART_STRINGS, .after = end_first_part, .escape = word_lex_escape};

    if (is_after_sigil(lex))
        return false;

    const struct span name = lex_name(lex, 0);
    if (name.len > 2 || !word_lex_is_listed(name, "m q qq qr qw qx s tr y"))
        return false;

    const size_t at = name.len + lex_run(lex, name.len, " \t");
    const char delimiter = lex_peek(lex, at);
    if (!lex_is_punctuation(delimiter) ||
        lex_is_one_of(delimiter, at > name.len ? "#=,;)}" : ")}") || lex_sees(lex, at, "=>") ||
        lex_sees(lex, at, "::") || span_is(lex_last_name(lex), "sub"))
        return false;

    const struct lex_region *region = delimiter == '\'' ? &literal_regexp : &regexp;
    if (word_lex_is_listed(name, "q qw"))
        region = &word_lex_quoting_string;
    else if (word_lex_is_listed(name, "s tr y"))
        region = span_is(name, "s") && delimiter != '\'' ? &pattern : &list;
    word_lex_skip(lex, at);
    word_lex_open_delimited(lex, 1, region, delimiter);
    lex_top(lex)->mode = region == &list ? TRANSLITERATES : SUBSTITUTES;
    return true;
}

static bool read_slash(struct lex *lex)
{
    const struct span before = word_lex_code_before(lex);
    const bool is_special_variable =
        lex_from_end(before, 2) == '$' && !lex_is_name_byte(lex_from_end(before, 1));
    const bool continues = lex_from_end(before, 1) == '}' &&
                           lex_is_space(lex_peek(lex, lex_peek(lex, 1) == '/' ? 2 : 1));

    if (is_special_variable || continues || lex_back(lex, 1) == '*' ||
        !word_lex_expects_operand(lex, "and cmp elsif eq for foreach grep if map ne not ok or "
                                       "print push return split unless until when while x xor"))
        return word_lex_skip(lex, lex_peek(lex, 1) == '/' ? 2 : 1);
    return word_lex_open_delimited(lex, 1, &regexp, '/');
}

static bool announce(struct lex *lex)
{
    const bool is_indented = lex_peek(lex, 2) == '~';
    const struct span name = lex_last_name(lex);
    size_t at = is_indented ? 3 : 2;

    if (lex_last_code(lex) == ')' || (name.len > 0 && ascii_is_digit(name.text[0])))
        return false;
    if (lex_peek(lex, at) == ' ' && lex_is_one_of(lex_peek(lex, at + 1), "\"'"))
        at++;
    return word_lex_announce_word(lex, at, &document,
                                  is_indented ? LEX_END_INDENTED : LEX_END_ALONE);
}

/* As in </tmp/?.txt>. */
static bool at_glob(const struct lex *lex)
{
    return lex_is_one_of(lex_peek(lex, 1), "/*~") && word_lex_bracketed(lex, 0) > 0 &&
           word_lex_expects_operand(lex, "");
}

static bool skip_special_variable(struct lex *lex)
{
    return lex_is_one_of(lex_peek(lex, 1), "'\"`/#") && word_lex_skip(lex, 2);
}

/* In $main'name the apostrophe stands for two colons. */
static bool outside_variable(const struct lex *lex)
{
    const size_t len = lex_name_before(lex, 0).len;

    return len == 0 || !lex_is_one_of(lex_back(lex, len + 1), "$@%&*");
}

static bool at_pod(const struct lex *lex)
{
    return lex_in_first_column(lex) && ascii_is_letter(lex_peek(lex, 1));
}

static const struct lex_region pod = {
    .part = PART_COMMENTS,
    .may_end_file = true,
    .rules = RULES(SWITCHES("=cut", &word_lex_line_comment, .when = lex_in_first_column))};

static bool announce_format(struct lex *lex)
{
    const size_t equals = lex_until(lex, 0, "=$({");

    return lex_starts_line(lex) && lex_peek(lex, equals) == '=' && lex_ends_line(lex, equals + 1) &&
           word_lex_announce(lex, equals, &document, span_of("."), LEX_END_ALONE);
}

static const struct lex_region code = {
    .part = PART_CODE,
    .rules = RULES(OPENS("#", &word_lex_line_comment), READS("$", skip_special_variable),
                   DELIMITS("\"", &interpolated), DELIMITS("`", &interpolated),
                   DELIMITS("'", &word_lex_quoting_string, .when = outside_variable),
                   READS("/", read_slash), READS("q", open_quote_like), READS("m", open_quote_like),
                   READS("s", open_quote_like), READS("y", open_quote_like),
                   READS("tr", open_quote_like), READS("<<", announce),
                   DELIMITS("<", &interpolated, .when = at_glob), OPENS("=", &pod, .when = at_pod),
                   READS("format ", announce_format), SKIPS("*\""),
                   OPENS("__END__", &word_lex_trailer, .when = lex_starts_line),
                   OPENS("__DATA__", &word_lex_trailer, .when = lex_starts_line)),
};

const struct word_language word_language_perl = {
    .name = "perl",
    .extensions = ".pl .pm .t .psgi",
    .file_names = "cpanfile",
    .interpreters = "perl",
    .keywords =
        "BEGIN END __FILE__ __LINE__ __PACKAGE__ and cmp continue defined delete do else elsif "
        "eq eval exists for foreach ge given goto gt if last le local lt m my ne next no not or "
        "our package q qq qr qw qx redo require return s state sub tr undef unless until use "
        "when while x xor y",
    .top = &code,
};
