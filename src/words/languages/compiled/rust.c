#include "words/languages/lexer/common.h"

static const struct lex_region code;

/* Takes the names in {name} and {name:width$.precision$} as code. */
static bool read_placeholder(struct lex *lex)
{
    size_t left = lex_until(lex, 1, "{}\"\\");

    if (lex_peek(lex, 1 + left) != '}' ||
        !lex_is_one_of(lex_peek(lex, 1 + lex_name(lex, 1).len), ":}"))
        return false;
    word_lex_take(lex, 1, PART_NONE);
    for (bool is_first = true; left > 0; is_first = false) {
        const size_t len =
            is_first || lex_is_name_start(lex_peek(lex, 0)) ? lex_name(lex, 0).len : 0;
        const bool is_inserted = len > 0 && (is_first || lex_peek(lex, len) == '$');

        word_lex_take(lex, MAX(len, 1), is_inserted ? PART_CODE : PART_STRINGS);
        left -= MAX(len, 1);
    }
    return word_lex_take(lex, 1, PART_NONE);
}

static const struct lex_region raw_format = {
    .part = PART_STRINGS, .rules = RULES(SKIPS("{{"), READS("{", read_placeholder))};
static const struct lex_region format = {
    .part = PART_STRINGS, .close = "\"", .escape = word_lex_escape, .like = &raw_format};

static bool open_either(struct lex *lex, const struct lex_region *plain,
                        const struct lex_region *raw)
{
    const size_t hashes = lex_run_before(lex, "#");

    if (!word_lex_is_listed(lex_name_before(lex, hashes), "r br cr"))
        return word_lex_open(lex, 1, plain);
    return word_lex_open_tagged(lex, 1, raw, "\"",
                                (struct span){lex_rest(lex, 0).text - hashes, hashes}, "");
}

static bool open_string(struct lex *lex)
{
    return open_either(lex, &word_lex_long_double_quoted, &word_lex_raw_string);
}

/* Among a macro's arguments, `level` counts those still to come before the format string. */
enum { BEFORE_FORMAT, AFTER_FORMAT };

static bool count_argument(struct lex *lex)
{
    lex_top(lex)->level -= lex_top(lex)->level > 0;
    return word_lex_skip(lex, 1);
}

static bool open_format(struct lex *lex)
{
    struct lex_frame *arguments = lex_top(lex);

    if (arguments->level > 0 || arguments->mode == AFTER_FORMAT ||
        !lex_is_one_of(lex_last_code(lex), "(,r#"))
        return false;
    arguments->mode = AFTER_FORMAT;
    return open_either(lex, &format, &raw_format);
}

static const struct lex_region arguments = {
    .part = PART_CODE,
    .close = ")",
    .rules = RULES(READS(",", count_argument), READS("\"", open_format), BRACKETS(&code)),
    .like = &code};

static bool open_arguments(struct lex *lex)
{
    static const char *const by_place_of_format[] = {
        "anyhow bail debug eprint eprintln error format format_args info panic print println "
        "todo trace unimplemented unreachable warn",
        "assert debug_assert ensure write writeln",
        "assert_eq assert_ne debug_assert_eq debug_assert_ne",
    };

    for (size_t place = 0; place < COUNT(by_place_of_format); place++) {
        if (word_lex_is_listed(lex_name_before(lex, 0), by_place_of_format[place])) {
            word_lex_open(lex, 2, &arguments);
            lex_top(lex)->level = place;
            return true;
        }
    }
    return false;
}

static const struct lex_region code = {
    .part = PART_CODE,
    .rules = RULES(OPENS("//", &word_lex_line_comment), OPENS("/*", &word_lex_nesting_comment),
                   READS("\"", open_string), READS("!(", open_arguments),
                   OPENS("'", &word_lex_single_quoted, .when = word_lex_at_character)),
};

const struct word_language word_language_rust = {
    .name = "rust",
    .extensions = ".rs",
    .interpreters = "rust-script",
    .keywords =
        "Self as async await break const continue crate dyn else enum extern false fn for if "
        "impl in let loop match mod move mut pub ref return self static struct super trait true "
        "type union unsafe use where while",
    .top = &code,
};
