/* A row for each word: its rank, the word, a bar, and at the end of that its count and share. */
#include <inttypes.h>
#include <math.h>

#include "draw/svg.h"
#include "words/report/ranking.h"

enum { MARGIN = 16, GAP = 8, ROW_HEIGHT = 22, BAR_HEIGHT = 16, LONGEST_BAR = 400, FONT_SIZE = 13 };
enum { COLUMN_WIDTH = 8 /* of a monospace font of that size */, WIDEST_LABEL = 40 };

static const char *const word_style = "font-family='monospace' text-anchor='end' fill='#111'";
static const char *const rank_style = "font-family='monospace' text-anchor='end' fill='#666'";
static const char *const note_style = "font-family='monospace' text-anchor='start' fill='#444'";

/* The x at which each column ends or starts. */
struct layout {
    double rank_end, word_end, bar_start, width;
};

static struct span figures(const struct word_ranking *ranking, size_t rank, struct output *text)
{
    output_clear(text);
    output_format(text, "%" PRIu64 " (%.1f%%)", ranking->entries[rank].value,
                  word_ranking_percent(ranking, rank));
    return output_text(text);
}

static struct span number(size_t value, struct output *text)
{
    output_clear(text);
    output_uint(text, value);
    return output_text(text);
}

static struct span totals(const struct word_ranking *ranking, struct output *text)
{
    output_clear(text);
    word_ranking_write_totals(ranking, text);
    return output_text(text);
}

static double width_of(size_t columns)
{
    return (double)columns * COLUMN_WIDTH;
}

static struct layout lay_out(const struct word_ranking *ranking, struct output *text)
{
    struct layout layout;
    size_t widest = 0;

    for (size_t rank = 0; rank < ranking->shown; rank++) {
        const size_t columns = word_ranking_label(ranking, rank, WIDEST_LABEL, text);
        widest = MAX(widest, columns);
    }
    layout.rank_end = MARGIN + width_of(number(ranking->shown, text).len);
    layout.word_end = layout.rank_end + 2 * GAP + width_of(widest);
    layout.bar_start = layout.word_end + GAP;
    layout.width = layout.bar_start + LONGEST_BAR + GAP + width_of(figures(ranking, 0, text).len);
    layout.width = fmax(layout.width, MARGIN + width_of(totals(ranking, text).len)) + MARGIN;
    return layout;
}

static double middle_of(size_t row)
{
    return MARGIN + ((double)row + 0.5) * ROW_HEIGHT;
}

static void write_row(const struct word_ranking *ranking, size_t rank, struct layout layout,
                      struct output *text, struct output *out)
{
    const double y = middle_of(rank), length = ceil(word_ranking_bar(ranking, rank) * LONGEST_BAR);

    svg_text(out, (struct svg_point){layout.rank_end, y}, FONT_SIZE, rank_style,
             number(rank + 1, text));
    word_ranking_label(ranking, rank, WIDEST_LABEL, text);
    svg_text(out, (struct svg_point){layout.word_end, y}, FONT_SIZE, word_style, output_text(text));
    svg_rect(out, (struct svg_point){layout.bar_start, y - BAR_HEIGHT / 2.0},
             (struct svg_point){length, BAR_HEIGHT}, "fill='#3b76af'");
    svg_text(out, (struct svg_point){layout.bar_start + length + GAP, y}, FONT_SIZE, note_style,
             figures(ranking, rank, text));
}

void word_ranking_write_svg(const struct word_ranking *ranking, struct output *out)
{
    struct output text = output_in_memory();
    const struct layout layout = lay_out(ranking, &text);
    const double totals_y = middle_of(ranking->shown) + GAP;
    const struct svg_point size = {layout.width, totals_y + ROW_HEIGHT / 2.0 + MARGIN};

    svg_begin(out, size, span_of("The most frequent words"));
    svg_rect(out, (struct svg_point){0, 0}, size, "fill='#fff'");
    for (size_t rank = 0; rank < ranking->shown && output_ok(out); rank++)
        write_row(ranking, rank, layout, &text, out);
    svg_text(out, (struct svg_point){MARGIN, totals_y}, FONT_SIZE, note_style,
             totals(ranking, &text));
    svg_end(out);
    output_release(out, &text);
}
