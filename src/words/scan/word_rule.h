/* The built-in kinds of word, as tables for the scanner. wordfreq(1) defines each by a pattern. */
#ifndef WORDS_SCAN_WORD_RULE_H
#define WORDS_SCAN_WORD_RULE_H

#include "words/char_class.h"
#include "words/simd/simd.h"

enum word_kind { WORD_LETTERS, WORD_ASCII, WORD_IDENT, WORD_SUBWORD, WORD_PROSE, WORD_SPACE };

/* What a character does in a word. */
enum role {
    ROLE_NONE,
    ROLE_START,     /* starts a word or continues one */
    ROLE_REST,      /* only continues one */
    ROLE_MARK,      /* continues a word of any script */
    ROLE_CAPITAL,   /* as ROLE_START, and may cut a word in two */
    ROLE_JOINER,    /* continues a word if a letter or a digit follows */
    ROLE_INVISIBLE, /* continues a word between two letters */
    ROLE_HAN,
    ROLE_HIRAGANA,
    ROLE_KATAKANA,
    ROLE_KANA_SIGN,
    ROLE_COUNT
};

/* A word runs from a byte of SET_START through bytes of SET_REST, which includes SET_START.
 * SET_SPECIAL holds the capitals of WORD_SUBWORD and the joiners of WORD_PROSE. */
struct word_rule {
    enum word_kind kind;
    struct word_ascii_sets ascii;
    enum role roles[CHAR_CLASS_COUNT]; /* for the characters beyond ASCII */
    uint32_t min_len;                  /* in bytes; shorter words are dropped */
};

extern const char *const word_kind_names[]; /* Ended by NULL. */

struct word_rule word_rule_for(enum word_kind kind);

static inline bool word_rule_joins_invisibles(const struct word_rule *rule)
{
    return rule->roles[CHAR_INVISIBLE] == ROLE_INVISIBLE;
}

/* The greatest length at which `text` can be cut without changing its words or splitting a
 * character, whatever follows it; 0 if there is none. Looks for a break no earlier than `from`. */
size_t word_rule_last_cut(const struct word_rule *rule, const char *text, size_t from, size_t len);

#endif
