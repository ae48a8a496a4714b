#include "text/unicode.h"

#include <string.h>

#include "gen/char_classes.inc"

size_t unicode_ascii_prefix(const char *text, size_t len)
{
    const uint64_t high_bits = 0x8080808080808080U;
    uint64_t words[4];
    size_t at = 0;

    for (; len - at >= sizeof words; at += sizeof words) {
        memcpy(words, text + at, sizeof words);
        if ((words[0] | words[1] | words[2] | words[3]) & high_bits)
            break;
    }
    while (at < len && (uint8_t)text[at] < 0x80)
        at++;
    return at;
}

size_t unicode_valid_prefix(const char *text, size_t len)
{
    size_t at = unicode_ascii_prefix(text, len);

    for (;;) {
        unsigned step = unicode_decode(text + at, len - at).len;
        if (step == 0)
            return at;
        at += step;
    }
}
