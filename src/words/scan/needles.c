#include "words/scan/needles.h"

#include "words/lines.h"

/* To scan so many bytes for words costs about as much as to stop and start again. */
enum { LEAST_GAP = 256 };

bool word_needles_add(struct word_needles *needles, struct span text)
{
    if (needles->count == MAX_NEEDLES)
        return false;

    const size_t distance = MIN(text.len, BLOCK_SIZE) - 1;
    needles->items[needles->count++] = (struct word_needle){
        (char)(text.text[0] | NEEDLE_CASE_BIT), (char)(text.text[distance] | NEEDLE_CASE_BIT),
        (uint8_t)distance, text.text};
    return true;
}

static bool starts_with_needle(const struct word_needles *needles, const char *text)
{
    for (const struct word_needle *needle = needles->items;
         needle < needles->items + needles->count; needle++) {
        size_t at = 0;
        while (((text[at] ^ needle->text[at]) & ~NEEDLE_CASE_BIT) == 0)
            if (at++ == needle->distance)
                return true;
    }
    return needles->or_beyond_ascii && (uint8_t)text[0] >= ASCII_COUNT;
}

static size_t find(const struct word_needles *needles, const struct word_simd *kernels,
                   const char *text, size_t at, size_t end)
{
    for (; at < end; at++) {
        at += kernels->find_needle(needles, text + at, end - at);
        if (at < end && starts_with_needle(needles, text + at))
            return at;
    }
    return end;
}

bool word_needles_next_lines(const struct word_needles *needles, const struct word_simd *kernels,
                             struct span text, size_t *start, size_t *end)
{
    const size_t hit = find(needles, kernels, text.text, *end, text.len);

    if (hit == text.len)
        return false;
    *start = line_start(text, hit);
    *end = next_line_start(text, hit);

    /* Where they lie close together, take more and more without looking. */
    for (size_t reach = LEAST_GAP; *end < text.len; reach *= 2) {
        const size_t near = MIN(*end + LEAST_GAP, text.len);
        if (find(needles, kernels, text.text, *end, near) == near)
            break;
        *end = next_line_start(text, MIN(*end + reach, text.len));
    }
    return true;
}
