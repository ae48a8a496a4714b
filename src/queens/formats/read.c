#include "queens/formats/read.h"

#include <stdlib.h>

#include "queens/formats/input_line.h"
#include "queens/formats/notation.h"

struct reader {
    const struct queens_sink *sink;
    bool stopped;
    bool has_record;

    /* The grid being read, if `grid_line` is not 0. Its size is the width of its first row. */
    size_t grid_line;
    size_t grid_rows;
    bool grid_failed;
    struct queens_board grid;

    /* Text that is a fault unless it proves to be a title. Held if its line is not 0. */
    struct error text;
    bool text_is_phrase;
};

static void fault(struct reader *reader, size_t line, struct error *err)
{
    err->line = line;
    reader->sink->fault(reader->sink->context, err);
}

static void deliver(struct reader *reader, const struct queens_board *board, size_t line)
{
    reader->stopped = !reader->sink->board(reader->sink->context, board, line);
}

static void end_grid(struct reader *reader)
{
    const bool is_sound = reader->grid_line != 0 && !reader->grid_failed;
    struct error err;

    if (is_sound && reader->grid_rows != reader->grid.size) {
        error_format(&err, 0, "the board is not square: it is %u wide and %zu high",
                     (unsigned)reader->grid.size, reader->grid_rows);
        fault(reader, reader->grid_line, &err);
    } else if (is_sound) {
        deliver(reader, &reader->grid, reader->grid_line);
    }
    free(reader->grid.queens);
    free(reader->grid.blocked);
    reader->grid = (struct queens_board){0};
    reader->grid_line = 0;
    reader->grid_rows = 0;
    reader->grid_failed = false;
}

static bool add_queen(struct queens_board *grid, struct queens_square square)
{
    if (grid->queens == NULL) {
        grid->queens = malloc(grid->size * sizeof *grid->queens);
        if (grid->queens == NULL)
            return false;
        for (uint32_t row = 0; row < grid->size; row++)
            grid->queens[row] = NO_QUEEN;
    }
    if (grid->queens[square.row] == NO_QUEEN) {
        grid->queens[square.row] = square.column;
    } else if (!grid->crowded) {
        grid->crowded = true;
        grid->second = square;
    }
    return true;
}

static bool add_block(struct queens_board *grid, struct queens_square square)
{
    if (grid->blocked == NULL)
        grid->blocked = calloc((size_t)grid->size * grid->size, sizeof *grid->blocked);
    if (grid->blocked == NULL)
        return false;
    grid->blocked[(size_t)square.row * grid->size + square.column] = true;
    return true;
}

static bool add_row(struct reader *reader, struct span line, struct error *err)
{
    struct queens_board *grid = &reader->grid;
    struct grid_row row;

    if (!queens_input_line_parse_row(line, &row, err))
        return false;
    if (reader->grid_rows == 0)
        grid->size = row.width;
    if (row.width != grid->size)
        return error_set(err, "the board is not square: this row is %u wide and the first is %u",
                         (unsigned)row.width, (unsigned)grid->size);
    if (reader->grid_rows++ >= grid->size)
        return true; /* The fault is reported at the end, with the height. */

    for (uint32_t column = 0; column < row.width; column++) {
        struct queens_square square = {(uint32_t)reader->grid_rows - 1, column};
        if ((row.squares[column] == SQUARE_QUEEN && !add_queen(grid, square)) ||
            (row.squares[column] == SQUARE_BLOCKED && !add_block(grid, square)))
            return error_no_memory(err);
    }
    return true;
}

static void read_row(struct reader *reader, struct span line, size_t number)
{
    struct error err;

    if (reader->grid_line == 0)
        reader->grid_line = number;
    if (!reader->grid_failed && !add_row(reader, line, &err)) {
        reader->grid_failed = true;
        fault(reader, number, &err);
    }
}

static void read_numbers(struct reader *reader, struct span line, bool is_size, size_t number)
{
    struct queens_board board = {0};
    struct error err;

    if (is_size ? queens_parse_size(line, &board.size, &err)
                : queens_input_line_parse_columns(line, reader->sink->is_check, &board, &err))
        deliver(reader, &board, number);
    else
        fault(reader, number, &err);
    free(board.queens);
}

static void settle_text(struct reader *reader, bool is_title)
{
    if (reader->text.line != 0 && !is_title)
        fault(reader, reader->text.line, &reader->text);
    reader->text.line = 0;
}

static void hold_text(struct reader *reader, struct span line, size_t number)
{
    struct span word;

    line = span_trim(line);
    struct span rest = line;
    bool is_phrase =
        (span_next_word(&rest, &word) && rest.len > 0) || line.text[line.len - 1] == ':';

    /* The input may open with a title of several lines. */
    settle_text(reader, reader->text_is_phrase && !reader->has_record);
    reader->text_is_phrase = is_phrase;
    error_format(&reader->text, number, "'%.*s' is not %s, a row of a board or a line of columns",
                 SPAN_ARGS(line), reader->sink->is_check ? "a title" : "a size");
}

/* Any text may stand above a grid, where a lost row would show. Above numbers it could be a
 * mistyped record, so only a phrase at the very top is a title there. */
static void read_line(void *context, struct span line, size_t number)
{
    struct reader *reader = context;
    const enum queens_input_line_kind kind = queens_input_line_classify(line);
    const bool grid_is_short = reader->grid_rows < reader->grid.size;

    if (kind == LINE_TRIM || reader->stopped)
        return;
    if (kind == LINE_ROW || (kind == LINE_TEXT && grid_is_short)) {
        settle_text(reader, true);
        reader->has_record = true;
        read_row(reader, line, number);
        return;
    }

    end_grid(reader);
    if (kind == LINE_TEXT) {
        hold_text(reader, line, number);
    } else if (kind != LINE_BLANK && !reader->stopped) {
        settle_text(reader, reader->text_is_phrase && !reader->has_record);
        reader->has_record = true;
        read_numbers(reader, line, kind == LINE_SIZE && !reader->sink->is_check, number);
    }
}

void queens_read(struct input *in, const struct queens_sink *sink)
{
    struct reader reader = {.sink = sink};
    struct queens_notation notation = {read_line, .context = &reader};
    struct span line;

    while (!reader.stopped && input_line(in, &line)) {
        if (!sink->is_check)
            read_line(&reader, line, in->line);
        else if (!queens_notation_read(&notation, line, in->line))
            break;
    }
    if (!queens_notation_finish(&notation)) {
        fault(&reader, in->line, &(struct error){.text = "out of memory"});
        reader.grid_failed = true;
    }
    reader.grid_failed |= !input_ok(in);
    end_grid(&reader);
    settle_text(&reader, false);
}
