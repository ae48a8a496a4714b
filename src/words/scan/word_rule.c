#include "words/scan/word_rule.h"

#include "words/unicode.h"

const char *const word_kind_names[] = {"letters", "ascii", "ident", "subword",
                                       "prose",   "space", NULL};

static enum role role_in_letters(enum char_class class)
{
    static const enum role roles[CHAR_CLASS_COUNT] = {
        [CHAR_UPPER] = ROLE_START,         [CHAR_LOWER] = ROLE_START,
        [CHAR_CASELESS] = ROLE_START,      [CHAR_MARK] = ROLE_MARK,
        [CHAR_DIGIT] = ROLE_REST,          [CHAR_HAN] = ROLE_HAN,
        [CHAR_HIRAGANA] = ROLE_HIRAGANA,   [CHAR_KATAKANA] = ROLE_KATAKANA,
        [CHAR_KANA_SIGN] = ROLE_KANA_SIGN, [CHAR_INVISIBLE] = ROLE_INVISIBLE,
    };
    return roles[class];
}

static enum role role_of(enum word_kind kind, enum char_class class)
{
    enum role usual = role_in_letters(class);

    switch (kind) {
    case WORD_IDENT:
        if (class == CHAR_INVISIBLE)
            return ROLE_NONE;
        return class == CHAR_UNDERSCORE || usual >= ROLE_HAN ? ROLE_START : usual;
    case WORD_SUBWORD:
        return class == CHAR_UPPER ? ROLE_CAPITAL : usual;
    case WORD_PROSE:
        return class == CHAR_JOINER ? ROLE_JOINER : usual;
    case WORD_SPACE:
        return class == CHAR_SPACE ? ROLE_NONE : ROLE_START;
    default:
        return usual;
    }
}

struct word_rule word_rule_for(enum word_kind kind)
{
    struct word_rule rule = {.kind = kind};

    for (unsigned byte = 0; byte < ASCII_COUNT; byte++) {
        enum role role = role_of(kind, word_unicode_class(byte));
        if (role == ROLE_START || role == ROLE_CAPITAL)
            word_ascii_sets_add(&rule.ascii, SET_START, byte);
        if (role != ROLE_NONE && role != ROLE_JOINER)
            word_ascii_sets_add(&rule.ascii, SET_REST, byte);
        if (role == ROLE_CAPITAL || role == ROLE_JOINER)
            word_ascii_sets_add(&rule.ascii, SET_SPECIAL, byte);
    }
    for (unsigned class = 0; kind != WORD_ASCII && class < CHAR_CLASS_COUNT; class ++)
        rule.roles[class] = role_of(kind, (enum char_class) class);
    return rule;
}

/* Whether the byte at `at` lies inside a character that starts before it. */
static bool is_inside_character(const char *text, size_t len, size_t at)
{
    for (size_t back = 1; back < UTF8_BYTES_MAX && back <= at; back++)
        if (unicode_decode(text + at - back, len - at + back).len > back)
            return true;
    return false;
}

size_t word_rule_last_cut(const struct word_rule *rule, const char *text, size_t from, size_t len)
{
    for (size_t at = len; at-- > from;) {
        struct character c = unicode_decode(text + at, len - at);
        if (c.len == 1 && rule->ascii.by_byte[c.code] == 0)
            return at + 1;
        if (c.len > 1 && rule->roles[word_unicode_class(c.code)] == ROLE_NONE)
            return at + c.len;
        if (c.len == 0 && len - at >= UTF8_BYTES_MAX && !is_inside_character(text, len, at))
            return at + 1;
    }
    return 0;
}
