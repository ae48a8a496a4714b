#include "words/scan/spelling.h"

#include <stdlib.h>
#include <utf8proc.h>

#include "base/memory.h"
#include "words/batch.h"
#include "words/unicode.h"

enum { LONGEST_EXPANSION = 8, COMBINING_CLASSES = 256 };
enum { SOFT_HYPHEN = 0xAD, HANGUL_VOWELS = 0x1160, HANGUL_JAMO_END = 0x1200 };

/* What it takes to normalise a text. */
enum form { FORM_PLAIN, FORM_MARKED, FORM_UNKNOWN };

static unsigned combining_class(int32_t code)
{
    return (unsigned)utf8proc_get_property(code)->combining_class;
}

/* The quick check of UAX #15. Unless the form is unknown, the text is in NFC. */
static enum form form_of(struct span text)
{
    enum form form = FORM_PLAIN;
    unsigned previous = 0;

    for (size_t at = 0; at < text.len;) {
        uint32_t code;
        at += utf8_decode(text.text + at, text.len - at, &code);
        unsigned properties = word_unicode_properties(code);
        unsigned class = properties == CHAR_MARK ? combining_class((int32_t)code) : 0;
        if ((properties & CHAR_UNSTABLE) || (class != 0 && class < previous))
            return FORM_UNKNOWN;
        if (properties == CHAR_MARK)
            form = FORM_MARKED;
        previous = class;
    }
    return form;
}

static bool reserve_codes(struct word_speller *speller, size_t count)
{
    int32_t *codes = array_reserve(speller->codes, &speller->capacity, count, sizeof *codes);

    if (codes != NULL)
        speller->codes = codes;
    return codes != NULL;
}

/* Fills `codes` with each character of `text` as `options` map it. */
static bool expand(struct word_speller *speller, struct span text, utf8proc_option_t options,
                   size_t *count)
{
    *count = 0;
    for (size_t at = 0; at < text.len;) {
        uint32_t code;
        at += utf8_decode(text.text + at, text.len - at, &code);
        if (*count + LONGEST_EXPANSION > speller->capacity &&
            !reserve_codes(speller, *count + LONGEST_EXPANSION))
            return false;
        *count += (size_t)utf8proc_decompose_char((int32_t)code, speller->codes + *count,
                                                  LONGEST_EXPANSION, options, NULL);
    }
    return true;
}

/* A counting sort, because utf8proc's own ordering takes quadratic time on a long run of marks. */
static void sort_marks(int32_t *marks, size_t count, int32_t *spare)
{
    size_t next[COMBINING_CLASSES + 1] = {0};

    for (size_t i = 0; i < count; i++)
        next[combining_class(marks[i]) + 1]++;
    for (size_t class = 1; class < COMBINING_CLASSES; class ++)
        next[class] += next[class - 1];
    for (size_t i = 0; i < count; i++)
        spare[next[combining_class(marks[i])]++] = marks[i];
    memcpy(marks, spare, count * sizeof *marks);
}

static bool order_marks(struct word_speller *speller, size_t count)
{
    for (size_t start = 0, end; start < count; start = end + 1) {
        bool ordered = true;
        unsigned previous = 0;
        for (end = start; end < count && combining_class(speller->codes[end]) != 0; end++) {
            ordered = ordered && previous <= combining_class(speller->codes[end]);
            previous = combining_class(speller->codes[end]);
        }
        if (ordered)
            continue;
        if (!reserve_codes(speller, count + end - start))
            return false;
        sort_marks(speller->codes + start, end - start, speller->codes + count);
    }
    return true;
}

static char *begin_text(struct word_speller *speller, size_t bytes)
{
    output_clear(&speller->text);
    return output_reserve(&speller->text, bytes + TEXT_PADDING);
}

static bool encode(struct word_speller *speller, size_t count, struct span *text)
{
    char *start = begin_text(speller, count * UTF8_BYTES_MAX);
    size_t len = 0;

    if (start == NULL)
        return false;
    for (size_t i = 0; i < count; i++)
        len += utf8_encode(start + len, (uint32_t)speller->codes[i]);
    *text = (struct span){start, len};
    return true;
}

static bool decompose(struct word_speller *speller, struct span text, size_t *count)
{
    return expand(speller, text, UTF8PROC_DECOMPOSE, count) && order_marks(speller, *count);
}

static bool compose(struct word_speller *speller, struct span *text)
{
    size_t count;

    if (!decompose(speller, *text, &count))
        return false;
    count = (size_t)utf8proc_normalize_utf32(speller->codes, (utf8proc_ssize_t)count,
                                             UTF8PROC_COMPOSE | UTF8PROC_STABLE);
    return encode(speller, count, text);
}

/* Marks must be in order first, as one of them, the Greek iota subscript, folds to a letter. */
static bool fold(struct word_speller *speller, struct span *text)
{
    size_t count;

    if (form_of(*text) != FORM_PLAIN &&
        !(decompose(speller, *text, &count) && encode(speller, count, text)))
        return false;
    return expand(speller, *text, UTF8PROC_CASEFOLD, &count) && encode(speller, count, text);
}

static bool fold_ascii(struct word_speller *speller, struct span *text)
{
    char *lower = begin_text(speller, text->len);

    if (lower == NULL)
        return false;
    for (size_t i = 0; i < text->len; i++)
        lower[i] = ascii_lower(text->text[i]);
    text->text = lower;
    return true;
}

static bool drop_soft_hyphens(struct word_speller *speller, struct span *text)
{
    size_t count, kept = 0;

    if (memmem(text->text, text->len, "\xC2\xAD", 2) == NULL)
        return true;
    if (!expand(speller, *text, 0, &count))
        return false;
    for (size_t i = 0; i < count; i++)
        if (speller->codes[i] != SOFT_HYPHEN)
            speller->codes[kept++] = speller->codes[i];
    return encode(speller, kept, text);
}

struct word_speller word_speller_new(struct word_spelling spelling)
{
    return (struct word_speller){.spelling = spelling, .text = output_in_memory()};
}

bool word_speller_spell(struct word_speller *speller, struct span text, struct span *spelled)
{
    *spelled = text;
    if (word_unicode_ascii_prefix(text.text, text.len) == text.len)
        return !speller->spelling.fold || fold_ascii(speller, spelled);
    if (speller->spelling.drops_soft_hyphens && !drop_soft_hyphens(speller, spelled))
        return false;
    if (speller->spelling.fold && !fold(speller, spelled))
        return false;
    return form_of(*spelled) != FORM_UNKNOWN || compose(speller, spelled);
}

void word_speller_free(struct word_speller *speller)
{
    free(speller->codes);
    output_free(&speller->text);
    *speller = word_speller_new(speller->spelling);
}

static size_t cluster_end(struct span text, size_t at)
{
    for (size_t start = at; at < text.len;) {
        uint32_t code;
        size_t size = utf8_decode(text.text + at, text.len - at, &code);
        bool attaches = word_unicode_class(code) == CHAR_MARK ||
                        (code >= HANGUL_VOWELS && code < HANGUL_JAMO_END);
        if (at > start && !attaches)
            break;
        at += size;
    }
    return at;
}

size_t word_alignment_origin(struct word_alignment *alignment, size_t offset)
{
    while (alignment->composed_at < offset) {
        alignment->composed_at = cluster_end(alignment->composed, alignment->composed_at);
        alignment->original_at = cluster_end(alignment->original, alignment->original_at);
    }
    return alignment->original_at;
}
