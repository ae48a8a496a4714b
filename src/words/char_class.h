/* The classes of character that the built-in words tell apart. The table's generator shares it. */
#ifndef WORDS_CHAR_CLASS_H
#define WORDS_CHAR_CLASS_H

enum char_class {
    CHAR_OTHER,
    CHAR_SPACE,
    CHAR_UPPER,
    CHAR_LOWER,
    CHAR_CASELESS, /* any letter that no other class takes */
    CHAR_MARK,
    CHAR_DIGIT,
    CHAR_HAN,
    CHAR_HIRAGANA,
    CHAR_KATAKANA,
    CHAR_KANA_SIGN, /* the long-vowel and voicing signs that both kana use */
    CHAR_JOINER,    /* apostrophes and the hyphen */
    CHAR_UNDERSCORE,
    CHAR_INVISIBLE, /* the soft hyphen, ZWNJ, ZWJ and the word joiner */
    CHAR_CLASS_COUNT
};

enum {
    CHAR_UNSTABLE = 0x80, /* a flag: text that holds this character may not be in NFC */
    CHAR_PAGE_SIZE = 256,
    CHAR_CODE_LIMIT = 0x110000
};

#endif
