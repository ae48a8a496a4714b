#include "words/unicode.h"

#include <string.h>

#include "words/char_classes.inc"

size_t word_unicode_ascii_prefix(const char *text, size_t len)
{
    const uint64_t high_bits = 0x8080808080808080U;
    uint64_t words[4];
    size_t at = 0;

    if (len >= 4 && len < 16) { /* Most words, with no loop to mispredict. */
        const size_t step = len / 8 * 4;
        uint32_t parts[4];
        memcpy(&parts[0], text, 4);
        memcpy(&parts[1], text + step, 4);
        memcpy(&parts[2], text + len - 4 - step, 4);
        memcpy(&parts[3], text + len - 4, 4);
        if (((parts[0] | parts[1] | parts[2] | parts[3]) & high_bits) == 0)
            return len;
    }
    for (; len - at >= sizeof words; at += sizeof words) {
        memcpy(words, text + at, sizeof words);
        if ((words[0] | words[1] | words[2] | words[3]) & high_bits)
            break;
    }
    while (at < len && (uint8_t)text[at] < 0x80)
        at++;
    return at;
}

size_t word_unicode_valid_prefix(const char *text, size_t len)
{
    size_t at = word_unicode_ascii_prefix(text, len);

    for (;;) {
        unsigned step = unicode_decode(text + at, len - at).len;
        if (step == 0)
            return at;
        at += step;
    }
}
