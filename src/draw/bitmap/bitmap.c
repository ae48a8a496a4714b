#include "draw/bitmap/bitmap.h"

enum { BITS = BITMAP_WORD_BITS };

static size_t word_count(const struct bitmap *bitmap)
{
    return (size_t)bitmap->row_words * (size_t)bitmap->height;
}

static uint64_t bits_below(long count)
{
    return ((uint64_t)1 << count) - 1;
}

static void clear_row_ends(struct bitmap *bitmap)
{
    for (long y = 0; y < bitmap->height; y++)
        bitmap_row(bitmap, y)[bitmap->row_words - 1] &= bits_below(bitmap->width % BITS);
}

bool bitmap_init(struct bitmap *bitmap, long width, long height)
{
    assert(width > 0 && height > 0);
    *bitmap = (struct bitmap){.width = width, .height = height, .row_words = width / BITS + 1};
    bitmap->words = calloc(word_count(bitmap), sizeof *bitmap->words);
    return bitmap->words != NULL;
}

void bitmap_free(struct bitmap *bitmap)
{
    free(bitmap->words);
    *bitmap = (struct bitmap){0};
}

static ALWAYS_INLINE uint64_t bits_at(const uint64_t *row, long row_words, long x)
{
    const long shift = x & (BITS - 1), index = (x - shift) / BITS;
    const uint64_t low = index >= 0 && index < row_words ? row[index] : 0;
    const uint64_t high = index >= -1 && index + 1 < row_words ? row[index + 1] : 0;

    return low >> shift | high << 1 << (BITS - 1 - shift);
}

uint64_t bitmap_bits_at(const struct bitmap *bitmap, long x, long y)
{
    return y >= 0 && y < bitmap->height ? bits_at(bitmap_row(bitmap, y), bitmap->row_words, x) : 0;
}

bool bitmap_crop(struct bitmap *part, const struct bitmap *bitmap, struct box box)
{
    if (!bitmap_init(part, box_width(box), box_height(box)))
        return false;
    for (long y = MAX(box.top, 0); y < MIN(box.bottom, bitmap->height); y++) {
        const uint64_t *from = bitmap_row(bitmap, y);
        uint64_t *to = bitmap_row(part, y - box.top);

        for (long i = 0; i < part->row_words; i++)
            to[i] = bits_at(from, bitmap->row_words, box.left + i * BITS);
    }
    clear_row_ends(part);
    return true;
}

long bitmap_next(const struct bitmap *bitmap, long from, long y, bool value)
{
    const uint64_t *row = bitmap_row(bitmap, y), flip = value ? 0 : UINT64_MAX;
    uint64_t skipped = bits_below(from % BITS);

    for (long i = from / BITS; i < bitmap->row_words; i++, skipped = 0) {
        const uint64_t found = (row[i] ^ flip) & ~skipped;

        if (found != 0)
            return MIN(i * BITS + __builtin_ctzll(found), bitmap->width);
    }
    return bitmap->width;
}

void bitmap_fill(struct bitmap *bitmap, struct box box, bool value)
{
    const long left = MAX(box.left, 0), right = MIN(box.right, bitmap->width);

    for (long y = MAX(box.top, 0); y < MIN(box.bottom, bitmap->height) && left < right; y++) {
        uint64_t *row = bitmap_row(bitmap, y);

        for (long i = left / BITS; i <= right / BITS; i++) {
            const uint64_t bits = (i == left / BITS ? ~bits_below(left % BITS) : UINT64_MAX) &
                                  (i == right / BITS ? bits_below(right % BITS) : UINT64_MAX);

            row[i] = value ? row[i] | bits : row[i] & ~bits;
        }
    }
}

size_t bitmap_count(const struct bitmap *bitmap)
{
    size_t count = 0;

    for (size_t i = 0; i < word_count(bitmap); i++)
        count += bitmap->words[i] != 0 ? (size_t)__builtin_popcountll(bitmap->words[i]) : 0;
    return count;
}

void bitmap_invert(struct bitmap *bitmap)
{
    for (size_t i = 0, count = word_count(bitmap); i < count; i++)
        bitmap->words[i] = ~bitmap->words[i];
    clear_row_ends(bitmap);
}

void bitmap_add(struct bitmap *bitmap, const struct bitmap *other)
{
    for (size_t i = 0, count = word_count(bitmap); i < count; i++)
        bitmap->words[i] |= other->words[i];
}

void bitmap_intersect(struct bitmap *bitmap, const struct bitmap *other)
{
    for (size_t i = 0, count = word_count(bitmap); i < count; i++)
        bitmap->words[i] &= other->words[i];
}

void bitmap_subtract(struct bitmap *bitmap, const struct bitmap *other)
{
    for (size_t i = 0, count = word_count(bitmap); i < count; i++)
        bitmap->words[i] &= ~other->words[i];
}

/* Works against the shift, so that it reads only what it has not yet changed. */
static void add_shifted(struct bitmap *bitmap, struct pixel shift)
{
    const long words = bitmap->row_words;

    for (long n = 0; n < bitmap->height - labs(shift.y); n++) {
        const long y = shift.y > 0 ? bitmap->height - 1 - n : n;
        const uint64_t *from = bitmap_row(bitmap, y - shift.y);
        uint64_t *to = bitmap_row(bitmap, y);

        if (shift.x == 0)
            for (long i = 0; i < words; i++)
                to[i] |= from[i];
        else if (shift.x < 0)
            for (long i = 0; i < words; i++)
                to[i] |= bits_at(from, words, i * BITS - shift.x);
        else
            for (long i = words - 1; i >= 0; i--)
                to[i] |= bits_at(from, words, i * BITS - shift.x);
    }
    clear_row_ends(bitmap);
}

void bitmap_smear(struct bitmap *bitmap, struct pixel step, long steps)
{
    for (long done = 0; done < steps;) {
        const long more = MIN(done + 1, steps - done);

        add_shifted(bitmap, (struct pixel){step.x * more, step.y * more});
        done += more;
    }
}

static void smear_square(struct bitmap *bitmap, long sign, long steps)
{
    bitmap_smear(bitmap, (struct pixel){sign, 0}, steps);
    bitmap_smear(bitmap, (struct pixel){0, sign}, steps);
}

void bitmap_dilate(struct bitmap *bitmap, long radius)
{
    smear_square(bitmap, 1, radius);
    smear_square(bitmap, -1, radius);
}

bool bitmap_remove_thin(struct bitmap *bitmap, long side)
{
    const struct box whole = bitmap_box(bitmap);
    struct bitmap corners;

    if (!bitmap_crop(&corners, bitmap, (struct box){0, 0, whole.right + 1, whole.bottom + 1}))
        return false;
    bitmap_invert(&corners);
    smear_square(&corners, -1, side - 1);
    bitmap_invert(&corners);
    smear_square(&corners, 1, side - 1);
    bitmap_free(bitmap);

    const bool ok = bitmap_crop(bitmap, &corners, whole);
    bitmap_free(&corners);
    return ok;
}
