#include "notation/reader.h"

#include "game/game.h"
#include "notation/foreign.h"
#include "notation/grid.h"
#include "notation/line.h"
#include "notation/move.h"
#include "notation/notes.h"
#include "notation/rows.h"

enum { LINE_BYTES_MAX = 16 << 20, TITLE_LINES_MAX = 5 };

/* Lines that are no record, which is allowed above one. */
struct title {
    int count;
    struct error if_alone;
    struct hints hints;
};

void reader_open(struct reader *reader, struct input *in, const struct reader_settings *settings)
{
    *reader = (struct reader){.settings = *settings, .lines = lines_from(in), .at_top = true};
    in->line_limit = LINE_BYTES_MAX;
}

void reader_close(struct reader *reader)
{
    lines_free(&reader->lines);
}

static bool is_squares(struct span word)
{
    enum cell cell;

    while (cell_scan(&word, &cell))
        continue;
    return word.len == 0;
}

static bool is_name(struct span word)
{
    return word.len > 1 && ascii_is_letter(word.text[0]) && !is_squares(word);
}

/* True also of a damaged record, which must not pass for a title. */
static bool is_line_record(struct span line)
{
    struct span game, rows, side, top_row, rest;
    struct variant variant;
    struct error err;
    enum side turn;

    if (!ascii_is_letter(line.text[0]) || !span_next_word(&line, &game) ||
        !span_next_word(&line, &rows) || !is_name(game))
        return false;
    if (span_split(rows, '/', &top_row, &rest))
        return is_squares(top_row) || variant_parse(game, &variant, &err);
    return is_squares(rows) && span_next_word(&line, &side) && side_parse(side, &turn);
}

/* "ttt", or "ttt x" and notes; or the latter with an unknown game. */
static bool is_grid_header(struct span line)
{
    struct span game, side, note;
    struct variant variant;
    struct error err;
    enum side turn;

    if (!span_next_word(&line, &game) || !is_name(game))
        return false;

    const bool known = variant_parse(game, &variant, &err);
    if (!span_next_word(&line, &side))
        return known;
    if (span_next_word(&line, &note) && !span_has(note, '='))
        return false;
    return known ? side_parse(side, &turn) : span_is(side, "x") || span_is(side, "o");
}

/* Heeds "White to move" and "x to play", anywhere in a line. */
static bool read_caption(struct span line, struct hints *hints)
{
    struct span side = span_of(""), to = side, verb;

    for (; span_next_word(&line, &verb); side = to, to = verb) {
        const struct span stem = {verb.text, MIN(verb.len, 4)};
        if (span_is_any_case(to, "to") &&
            (span_is_any_case(stem, "move") || span_is_any_case(stem, "play")) &&
            side_parse(side, &hints->turn))
            return hints->has_turn = true;
    }
    return false;
}

static bool read_grid(struct reader *reader, const struct grid_block *block, struct hints hints,
                      struct record *record, struct error *err)
{
    struct position position;
    struct grid grid;
    struct span below;

    lines_drop(&reader->lines, block->lines_spanned);
    if (reader->lines.count > 0 && lines_peek(&reader->lines, 0, &below) &&
        read_caption(below, &hints))
        lines_drop(&reader->lines, 1);
    if (!grid_parse(&grid, block, err) ||
        !grid_position(&position, &grid, &hints, &reader->warning, err))
        return false;
    record_reset(record, &position);
    record->layout = LAYOUT_GRID;
    return true;
}

static bool skip_to_ink(struct reader *reader, struct span *line)
{
    for (; lines_peek(&reader->lines, 0, line); lines_drop(&reader->lines, 1)) {
        *line = span_trim(*line);
        if (line->len > 0 && line->text[0] != '#' && line->text[0] != '%')
            return true;
    }
    return false;
}

static bool parse_grid_header(struct span *header, struct hints *hints, struct error *err)
{
    struct span word;

    if (span_next_word(header, &word) && !variant_parse(word, &hints->variant, err))
        return false;
    if (span_next_word(header, &word))
        hints->has_turn = side_parse(word, &hints->turn);
    return true;
}

static bool read_headed_grid(struct reader *reader, struct span line, struct hints hints,
                             struct record *record, struct error *err)
{
    struct output copy = output_in_memory();
    struct grid_block block;

    output_span(&copy, line);
    lines_drop(&reader->lines, 1);

    struct span header = output_text(&copy);
    const bool has_grid = skip_to_ink(reader, &line) && grid_gather(&block, &reader->lines);
    bool ok = output_ok(&copy) ? parse_grid_header(&header, &hints, err) : error_no_memory(err);
    if (ok && !has_grid)
        ok = error_set(err, "the rows of the board are missing");
    else if (ok)
        ok = read_grid(reader, &block, hints, record, err) && notes_parse(record, header, err);
    else if (has_grid)
        lines_drop(&reader->lines, block.lines_spanned);
    output_free(&copy);
    return ok;
}

static enum reading finish(struct reader *reader, bool ok, struct record *record, struct error *err)
{
    reader->at_top = false;
    if (ok && (reader->settings.trust_history || record_check_history(record, err)))
        return READ_RECORD;
    if (err->line == 0)
        err->line = reader->line;
    return READ_BAD;
}

static enum reading reject_title(struct reader *reader, const struct title *title,
                                 struct error *err)
{
    reader->at_top = false;
    *err = title->if_alone;
    return READ_BAD;
}

static void add_to_title(struct reader *reader, struct title *title)
{
    struct span line = span_of("");

    lines_peek(&reader->lines, 0, &line);
    read_caption(line, &title->hints);
    if (span_has(line, '\0')) {
        error_format(&title->if_alone, reader->line, "binary data, where a record should be");
        reader->ended = true;
    } else if (title->count == 0) {
        error_format(&title->if_alone, reader->line, "'%.*s' is not a record, a grid or a game",
                     SPAN_ARGS(line));
    }
    title->count++;
    lines_drop(&reader->lines, 1);
}

static enum reading read_line_record(struct reader *reader, struct span line, struct record *record,
                                     struct error *err)
{
    const bool ok = record_parse_line(record, line, err);

    lines_drop(&reader->lines, 1);
    return finish(reader, ok, record, err);
}

/* The moves are checked as they are read, so there is no history to replay. */
static enum reading read_foreign(struct reader *reader, struct span line, struct record *record,
                                 struct error *err)
{
    struct import import = {.given = &reader->settings.hints, .record = record, .err = err};

    if (!foreign_read(&import, &reader->lines, line))
        return finish(reader, false, record, err);
    if (!lines_ok(&reader->lines) || !input_ok(reader->lines.in))
        return finish(reader, error_set(err, "the end of this game was not read"), record, err);
    if (import.warned) {
        reader->doubt = *err;
        reader->line = err->line;
        reader->warning = reader->doubt.text;
    }
    reader->at_top = false;
    return READ_RECORD;
}

enum reading reader_next(struct reader *reader, struct record *record, struct error *err)
{
    struct title title;
    struct grid_block block;
    struct span line;

    title.count = 0;
    title.hints = reader->settings.hints;
    reader->warning = NULL;
    while (!reader->ended && skip_to_ink(reader, &line)) {
        reader->line = lines_number(&reader->lines, 0);

        const bool is_ours = is_line_record(line);
        if (is_ours || foreign_starts(line)) {
            if (title.count > 0 && !reader->at_top)
                return reject_title(reader, &title, err);
            if (title.count > 0)
                reader->warning = "taking the text above this record for a title";
            reader->after_line_record = true;
            return is_ours ? read_line_record(reader, line, record, err)
                           : read_foreign(reader, line, record, err);
        }
        if (is_grid_header(line)) {
            reader->after_line_record = false;
            return finish(reader, read_headed_grid(reader, line, title.hints, record, err), record,
                          err);
        }
        if (grid_gather(&block, &reader->lines)) {
            reader->after_line_record = false;
            return finish(reader, read_grid(reader, &block, title.hints, record, err), record, err);
        }
        add_to_title(reader, &title);
        if (reader->after_line_record || title.count > TITLE_LINES_MAX)
            break;
    }
    if (title.count > 0)
        return reject_title(reader, &title, err);
    if (lines_ok(&reader->lines) || reader->ended)
        return READ_END;
    reader->ended = true;
    return finish(reader, error_no_memory(err), record, err);
}
