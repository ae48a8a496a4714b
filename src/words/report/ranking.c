#include "words/report/ranking.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <utf8proc.h>

#include "base/escape.h"
#include "base/utf8.h"

/* With these, a table of counts below ten million fits 80 columns. */
enum { WIDEST_ALIGNED_WORD = 32, BAR_COLUMNS = 24, EIGHTHS = 8 };

struct word_ranking word_ranking_of(const struct word_list *list, uint64_t top)
{
    return (struct word_ranking){list->entries, (size_t)MIN(top, list->count), list->count,
                                 word_list_total(list)};
}

static double fraction(long double part, long double whole)
{
    return whole > 0 ? (double)(part / whole) : 0;
}

double word_ranking_percent(const struct word_ranking *ranking, size_t rank)
{
    return 100 * fraction(ranking->entries[rank].value, ranking->total);
}

double word_ranking_bar(const struct word_ranking *ranking, size_t rank)
{
    return fraction(ranking->entries[rank].value, ranking->entries[0].value);
}

void word_ranking_write_totals(const struct word_ranking *ranking, struct output *out)
{
    const struct word_list shown = {.entries = ranking->entries, .count = ranking->shown};

    output_format(out, "%.0Lf word%s, %zu distinct", ranking->total, ranking->total == 1 ? "" : "s",
                  ranking->distinct);
    if (ranking->shown < ranking->distinct)
        output_format(out, "; the top %zu make%s up %.1f%%", ranking->shown,
                      ranking->shown == 1 ? "s" : "",
                      100 * fraction(word_list_total(&shown), ranking->total));
}

size_t word_ranking_label(const struct word_ranking *ranking, size_t rank, size_t most,
                          struct output *label)
{
    size_t columns = 0, fitting_len = 0, fitting_columns = 0;

    output_clear(label);
    escape_terminal(label, entry_word(&ranking->entries[rank]));
    for (size_t at = 0; at < label->len && columns <= most;) {
        uint32_t code;

        at += utf8_decode(label->data + at, label->len - at, &code);
        columns += (size_t)utf8proc_charwidth((int32_t)code);
        if (columns < most) {
            fitting_len = at;
            fitting_columns = columns;
        }
    }
    if (columns <= most)
        return columns;
    label->len = fitting_len;
    output_string(label, "…");
    return fitting_columns + 1;
}

static void write_bar(double length, struct output *out)
{
    static const char *const eighths[EIGHTHS] = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    const size_t size = (size_t)ceil(length * BAR_COLUMNS * EIGHTHS);

    output_string(out, size > 0 ? "  " : "");
    for (size_t i = 0; i < size / EIGHTHS; i++)
        output_string(out, "█");
    output_string(out, eighths[size % EIGHTHS]);
}

void word_ranking_write_text(const struct word_ranking *ranking, struct output *out)
{
    const int rank_digits = snprintf(NULL, 0, "%zu", ranking->shown);
    const int count_digits = snprintf(NULL, 0, "%" PRIu64, ranking->entries[0].value);
    struct output label = output_in_memory();
    size_t widest = 0;

    for (size_t rank = 0; rank < ranking->shown; rank++) {
        const size_t columns = word_ranking_label(ranking, rank, SIZE_MAX, &label);
        widest = MAX(widest, MIN(columns, WIDEST_ALIGNED_WORD));
    }
    for (size_t rank = 0; rank < ranking->shown && output_ok(out); rank++) {
        const size_t columns = word_ranking_label(ranking, rank, SIZE_MAX, &label);

        output_format(out, "%*zu  ", rank_digits, rank + 1);
        output_append(out, &label);
        output_repeat(out, ' ', widest - MIN(columns, widest));
        output_format(out, "  %*" PRIu64 " %5.1f%%", count_digits, ranking->entries[rank].value,
                      word_ranking_percent(ranking, rank));
        write_bar(word_ranking_bar(ranking, rank), out);
        output_char(out, '\n');
    }
    word_ranking_write_totals(ranking, out);
    output_char(out, '\n');
    output_release(out, &label);
}
