/* What the word tools need to know of a character. */
#ifndef WORDS_UNICODE_H
#define WORDS_UNICODE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/span.h"
#include "base/utf8.h"
#include "base/util.h"
#include "words/char_class.h"

struct character {
    uint32_t code;
    unsigned len; /* 0 where the bytes are not UTF-8 */
};

/* A two-level table, made at build time, of classes and CHAR_UNSTABLE flags. */
extern const uint8_t word_unicode_page_of[];
extern const uint8_t word_unicode_pages[][CHAR_PAGE_SIZE];

static inline unsigned word_unicode_properties(uint32_t code)
{
    return word_unicode_pages[word_unicode_page_of[code / CHAR_PAGE_SIZE]][code % CHAR_PAGE_SIZE];
}

static inline enum char_class word_unicode_class(uint32_t code)
{
    return (enum char_class)(word_unicode_properties(code) & ~(unsigned)CHAR_UNSTABLE);
}

static inline bool word_unicode_is_continuation(char byte)
{
    return ((uint8_t)byte & 0xC0) == 0x80;
}

/* The character at the start of `len` bytes; {0, 0} if there is none. */
static ALWAYS_INLINE struct character unicode_decode(const char *text, size_t len)
{
    uint32_t code = UTF8_INVALID;

    if (len >= 3 && word_unicode_is_continuation(text[1])) { /* The usual sizes, without a loop. */
        const uint32_t lead = (uint8_t)text[0], top = (lead & 0x1F) << 6 | (text[1] & 0x3F);
        if (lead >= 0xC2 && lead <= 0xDF)
            return (struct character){top, 2};
        if (lead >= 0xE1 && lead <= 0xEC && word_unicode_is_continuation(text[2]))
            return (struct character){top << 6 | (text[2] & 0x3F), 3};
    }
    size_t size = len > 0 ? utf8_decode(text, len, &code) : 0;

    return code == UTF8_INVALID ? (struct character){0, 0}
                                : (struct character){code, (unsigned)size};
}

/* The length of the longest start of `text` that is ASCII, and that is UTF-8. */
size_t word_unicode_ascii_prefix(const char *text, size_t len);
size_t word_unicode_valid_prefix(const char *text, size_t len);

/* The characters of valid UTF-8. */
static inline size_t word_unicode_length(struct span text)
{
    size_t count = 0;

    for (size_t at = 0; at < text.len; at++)
        count += !word_unicode_is_continuation(text.text[at]);
    return count;
}

static inline bool word_unicode_is_valid(struct span text)
{
    return word_unicode_valid_prefix(text.text, text.len) == text.len;
}

#endif
