#include "words/languages/compiled/c.h"

static bool open_raw_string(struct lex *lex)
{
    enum { LONGEST_TAG = 16 };

    if (lex_back(lex, 1) != 'R' || !word_lex_is_listed(lex_name_before(lex, 0), "R LR uR UR u8R"))
        return false;

    const struct span tag = lex_span(lex, 1, lex_until(lex, 1, "() \\"));
    return tag.len <= LONGEST_TAG && lex_peek(lex, 1 + tag.len) == '(' &&
           word_lex_open_tagged(lex, tag.len + 2, &word_lex_raw_string, ")", tag, "\"");
}

/* In 1'000 the apostrophe only separates digits. */
static bool outside_number(const struct lex *lex)
{
    size_t len = 0;

    if (!lex_after_name(lex))
        return true;
    while (len < LEX_SIGHT &&
           (lex_is_name_byte(lex_back(lex, len + 1)) || lex_back(lex, len + 1) == '\''))
        len++;
    return !ascii_is_digit(lex_back(lex, len));
}

const struct lex_region word_c_code = {
    .part = PART_CODE,
    .rules = RULES(OPENS("/*", &word_lex_block_comment), OPENS("//", &word_lex_continued_comment),
                   READS("\"", open_raw_string), OPENS("\"", &word_lex_double_quoted),
                   OPENS("'", &word_lex_single_quoted, .when = outside_number)),
};

const struct word_language word_language_c = {
    .name = "c",
    .aliases = "objective-c objc",
    .extensions = ".c .h .m",
    .interpreters = "tcc",
    .keywords =
        "_Alignas _Alignof _Atomic _BitInt _Bool _Complex _Decimal128 _Decimal32 _Decimal64 "
        "_Generic _Imaginary _Noreturn _Static_assert _Thread_local alignas alignof auto bool "
        "break case char const constexpr continue default do double else enum extern false float "
        "for goto if inline int long nullptr register restrict return short signed sizeof static "
        "static_assert struct switch thread_local true typedef typeof typeof_unqual union "
        "unsigned void volatile while",
    .top = &word_c_code,
};
