#include "board/match/standings.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "base/escape.h"
#include "base/number.h"
#include "board/view/width.h"

/* A longer name pushes its own row to the right, and not the whole table. */
enum { NAME_COLUMN_MAX = 40 };

const char *const board_standings_form_names[] = {"text", "tsv", "json", NULL};

struct table {
    struct output *out;
    const struct board_ratings *ratings;
    bool cross;
};

struct score_line {
    char text[3 * (NUMBER_DIGITS_MAX + 1)];
};

/* Rounded first, so that nothing is written as -0.0. */
static double tenths(double elo)
{
    return (double)llround(10 * elo) / 10;
}

static struct board_standing against(const struct table *table, const struct board_rating *rating,
                                     uint32_t rank)
{
    return board_results_between(table->ratings->results, rating->player,
                                 table->ratings->ranked[rank].player);
}

static struct score_line score_line_of(struct board_standing standing)
{
    struct score_line cell = {"-"};

    if (board_standing_games(standing) > 0)
        snprintf(cell.text, sizeof cell.text, "%" PRIu64 "-%" PRIu64 "-%" PRIu64, standing.wins,
                 standing.draws, standing.losses);
    return cell;
}

struct widths {
    int rank, name, cell;
};

static struct widths measure(const struct table *table)
{
    const struct board_results *results = table->ratings->results;
    struct widths widths = {snprintf(NULL, 0, "%" PRIu32, table->ratings->count),
                            (int)strlen("name"), 0};

    for (uint32_t i = 0; i < table->ratings->count; i++) {
        const size_t width = board_text_width(table->ratings->ranked[i].name);
        widths.name = MAX(widths.name, (int)MIN(width, NAME_COLUMN_MAX));
    }
    for (uint32_t i = 0; table->cross && i < results->pairs.count; i++) {
        const struct board_pairing *pairing = &results->pairings[i];
        const int width =
            (int)strlen(score_line_of(board_pairing_standing(pairing, pairing->players[0])).text);
        widths.cell = MAX(widths.cell, width);
    }
    return widths;
}

static void write_text_row(const struct table *table, struct widths widths, uint32_t rank)
{
    const struct board_rating *rating = &table->ratings->ranked[rank];
    const size_t width = board_text_width(rating->name);

    if (table->cross)
        output_format(table->out, "%*" PRIu32 "  ", widths.rank, rank + 1);
    escape_terminal(table->out, rating->name);
    output_repeat(table->out, ' ', (size_t)widths.name - MIN(width, (size_t)widths.name));
    output_format(table->out, " %7" PRIu64 "  %5.3f %+6ld %+6ld %+6ld",
                  board_standing_games(rating->standing), board_rating_score(rating),
                  lround(rating->elo), lround(rating->elo - rating->margin),
                  lround(rating->elo + rating->margin));
    for (uint32_t i = 0; table->cross && i < table->ratings->count; i++)
        output_format(table->out, "  %*s", widths.cell,
                      score_line_of(against(table, rating, i)).text);
    output_char(table->out, '\n');
}

static void write_text(const struct table *table)
{
    const struct widths widths = measure(table);

    if (table->cross)
        output_format(table->out, "%*s  ", widths.rank, "#");
    output_format(table->out, "%-*s %7s  %5s %6s %6s %6s", widths.name, "name", "games", "score",
                  "elo", "low", "high");
    for (uint32_t i = 0; table->cross && i < table->ratings->count; i++)
        output_format(table->out, "  %*" PRIu32, widths.cell, i + 1);
    output_char(table->out, '\n');
    for (uint32_t rank = 0; rank < table->ratings->count && output_ok(table->out); rank++)
        write_text_row(table, widths, rank);
}

static void write_tsv_row(const struct table *table, const struct board_rating *rating)
{
    escape_terminal(table->out, rating->name);
    output_format(table->out, "\t%" PRIu64 "\t%.4f\t%.1f\t%.1f\t%.1f",
                  board_standing_games(rating->standing), board_rating_score(rating),
                  tenths(rating->elo), tenths(rating->elo - rating->margin),
                  tenths(rating->elo + rating->margin));
    for (uint32_t i = 0; table->cross && i < table->ratings->count; i++) {
        output_char(table->out, '\t');
        output_string(table->out, score_line_of(against(table, rating, i)).text);
    }
    output_char(table->out, '\n');
}

static void write_json_opponents(const struct table *table, const struct board_rating *rating)
{
    const char *separator = "";

    output_string(table->out, ",\"against\":{");
    for (uint32_t i = 0; i < table->ratings->count; i++) {
        const struct board_standing standing = against(table, rating, i);

        if (board_standing_games(standing) == 0)
            continue;
        output_string(table->out, separator);
        escape_json(table->out, table->ratings->ranked[i].name);
        output_format(table->out,
                      ":{\"wins\":%" PRIu64 ",\"draws\":%" PRIu64 ",\"losses\":%" PRIu64 "}",
                      standing.wins, standing.draws, standing.losses);
        separator = ",";
    }
    output_char(table->out, '}');
}

static void write_json_row(const struct table *table, const struct board_rating *rating)
{
    output_string(table->out, "{\"name\":");
    escape_json(table->out, rating->name);
    output_format(
        table->out, ",\"games\":%" PRIu64 ",\"score\":%.4f,\"elo\":%.1f,\"low\":%.1f,\"high\":%.1f",
        board_standing_games(rating->standing), board_rating_score(rating), tenths(rating->elo),
        tenths(rating->elo - rating->margin), tenths(rating->elo + rating->margin));
    if (table->cross)
        write_json_opponents(table, rating);
    output_string(table->out, "}\n");
}

void board_standings_write(struct output *out, const struct board_ratings *ratings,
                           enum board_standings_form form, bool cross)
{
    const struct table table = {out, ratings, cross};

    if (form == STANDINGS_TEXT && ratings->count > 0)
        write_text(&table);
    for (uint32_t i = 0; form != STANDINGS_TEXT && i < ratings->count && output_ok(out); i++)
        (form == STANDINGS_TSV ? write_tsv_row : write_json_row)(&table, &ratings->ranked[i]);
}
