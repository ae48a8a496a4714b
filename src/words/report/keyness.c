#include "words/report/keyness.h"

#include <math.h>
#include <stdlib.h>

static double term(double observed, double expected)
{
    return observed > 0 ? observed * log(observed / expected) : 0;
}

double word_keyness(double a, double total_a, double b, double total_b)
{
    const double share = (a + b) / (total_a + total_b), excess = b * total_a - a * total_b;

    if (excess == 0)
        return 0;
    return copysign(2 * (term(a, share * total_a) + term(b, share * total_b)), excess);
}

static int compare_contrasts(const void *first, const void *second)
{
    const struct word_contrast *a = first, *b = second;

    if (a->keyness != b->keyness)
        return a->keyness > b->keyness ? -1 : 1;
    return word_compare(a->word, b->word);
}

bool word_contrasts_make(struct word_contrasts *contrasts, const struct word_list *a,
                         const struct word_list *b)
{
    const double total_a = (double)word_list_total(a), total_b = (double)word_list_total(b);

    *contrasts =
        (struct word_contrasts){calloc(a->count + b->count + 1, sizeof *contrasts->items), 0};
    if (contrasts->items == NULL)
        return false;
    for (size_t i = 0, j = 0; i < a->count || j < b->count;) {
        const int order =
            i == a->count   ? 1
            : j == b->count ? -1
                            : word_compare(entry_word(&a->entries[i]), entry_word(&b->entries[j]));
        struct word_contrast *item = &contrasts->items[contrasts->count++];

        item->word = entry_word(order <= 0 ? &a->entries[i] : &b->entries[j]);
        item->a = order <= 0 ? a->entries[i++].value : 0;
        item->b = order >= 0 ? b->entries[j++].value : 0;
        item->keyness = word_keyness((double)item->a, total_a, (double)item->b, total_b);
    }
    qsort(contrasts->items, contrasts->count, sizeof *contrasts->items, compare_contrasts);
    return true;
}

static void write_contrast(const struct word_contrast *item, enum word_format format,
                           struct output *out)
{
    static const struct {
        const char *word, *a, *b, *keyness, *end;
    } labels[] = {
        [FORMAT_TEXT] = {"", ": ", " ", " ", "\n"},
        [FORMAT_TSV] = {"", "\t", "\t", "\t", "\n"},
        [FORMAT_JSON] = {"{\"word\":", ",\"a\":", ",\"b\":", ",\"keyness\":", "}\n"},
    };
    const bool rounds_to_zero = fabs(item->keyness) < 0.005; /* It would print as -0.00. */

    output_string(out, labels[format].word);
    word_field_write_word(out, format, item->word);
    output_string(out, labels[format].a);
    output_uint(out, item->a);
    output_string(out, labels[format].b);
    output_uint(out, item->b);
    output_format(out, "%s%.2f%s", labels[format].keyness, rounds_to_zero ? 0 : item->keyness,
                  labels[format].end);
}

void word_contrasts_write(const struct word_contrasts *contrasts, uint64_t each_end,
                          enum word_format format, struct output *out)
{
    for (size_t i = 0; i < contrasts->count && output_ok(out); i++)
        if (each_end == 0 || i < each_end || contrasts->count - i <= each_end)
            write_contrast(&contrasts->items[i], format, out);
}
