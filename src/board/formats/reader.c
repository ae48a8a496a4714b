#include "board/formats/reader.h"

#include "base/grid_text.h"
#include "board/formats/cells.h"
#include "board/formats/foreign/foreign.h"
#include "board/formats/grid/caption.h"
#include "board/formats/grid/grid.h"
#include "board/formats/move.h"
#include "board/formats/notes.h"
#include "board/formats/record_line.h"
#include "board/games/game.h"

enum { LINE_BYTES_MAX = 16 << 20, TITLE_LINES_MAX = 5 };

/* What is known of a grid besides its squares. */
struct heading {
    struct hints hints;
    bool has_header;
    bool states_turn;     /* In the input, rather than by an option. */
    size_t row_like_line; /* The title's last line if it could be a damaged row, else 0. */
};

/* Lines that are no record, which is allowed above one. */
struct title {
    int count;
    struct error if_alone;
    struct heading heading;
};

void board_reader_open(struct board_reader *reader, struct input *in,
                       const struct board_reader_settings *settings)
{
    *reader = (struct board_reader){
        .settings = *settings, .lines = board_lookahead_from(in), .at_top = true};
    in->line_limit = LINE_BYTES_MAX;
}

void board_reader_close(struct board_reader *reader)
{
    board_lookahead_free(&reader->lines);
}

static bool is_squares(struct span word)
{
    enum cell cell;

    while (board_cell_scan(&word, &cell))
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
    struct board_variant variant;
    struct error err;
    enum side turn;

    if (!ascii_is_letter(line.text[0]) || !span_next_word(&line, &game) ||
        !span_next_word(&line, &rows) || !is_name(game))
        return false;
    if (span_split(rows, '/', &top_row, &rest))
        return is_squares(top_row) || board_variant_parse(game, &variant, &err);
    return is_squares(rows) && span_next_word(&line, &side) && board_side_parse(side, &turn);
}

/* "ttt", or "ttt x" and notes. True also of a damaged header, which must not pass for a title; but
 * a title such as "Othello" or "Gomoku 2" is told from one by its capital. */
static bool is_grid_header(struct span line)
{
    struct span rest = line, game, stem, rule, side, note;
    struct board_variant variant;
    struct error err;
    enum side turn;

    if (!span_next_word(&rest, &game) || !is_name(game))
        return false;
    span_split(game, ':', &stem, &rule);

    const bool known = board_variant_parse(rule.len > 0 ? stem : game, &variant, &err);
    const bool spelt_as_ours = known && span_starts_with(game, variant.game->name);
    if (!span_next_word(&rest, &side))
        return spelt_as_ours;

    const bool notes_follow = !span_next_word(&rest, &note) || span_has(note, '=');
    if (notes_follow && known && board_side_parse(side, &turn))
        return true;
    if (spelt_as_ours)
        return (span_has(side, '=') || (side.len == 1 && ascii_is_letter(side.text[0]))) &&
               !board_caption_turn(line, &turn);
    return notes_follow && (span_is(side, "x") || span_is(side, "o")) &&
           !board_caption_turn(line, &turn);
}

static bool starts_record(struct span line)
{
    return line.len > 0 && (is_line_record(line) ||
                            board_foreign_starts(line, &(struct hints){0}) || is_grid_header(line));
}

/* The first word on the turn stands, since a later one may be meant for the next grid. */
static bool heed_turn(struct heading *heading, struct span line)
{
    if (heading->states_turn || !board_caption_turn(line, &heading->hints.turn))
        return false;
    return heading->states_turn = heading->hints.has_turn = true;
}

/* They follow from the position, all but the one without a colon, which says that it is over. */
static bool skip_picture_captions(struct board_lookahead *lines, struct error *err)
{
    struct span line;
    bool ok = true;

    for (board_lookahead_drop(lines, 1); board_lookahead_peek(lines, 0, &line);
         board_lookahead_drop(lines, 1)) {
        line = span_trim(line);
        if (line.len == 0 || grid_text_is_fence(line) || starts_record(line))
            break;
        if (ok && !span_has(line, ':'))
            ok = error_at(err, board_lookahead_number(lines, 0), "cannot read the caption '%.*s'",
                          SPAN_ARGS(line));
    }
    return ok;
}

/* Drops the grid's lines, and the caption below them. A grid that shows its own end is not kept
 * waiting for one. */
static bool read_captions(struct board_lookahead *lines, const struct board_grid_block *block,
                          struct heading *heading, struct error *err)
{
    struct span line;

    for (int i = 0; i < block->lines_spanned && board_lookahead_peek(lines, i, &line); i++)
        if (!line_is_comment(span_trim(line)))
            heed_turn(heading, line);
    board_lookahead_drop(lines, block->lines_spanned);
    if (!board_lookahead_more_at_hand(lines) || !board_lookahead_peek(lines, 0, &line))
        return true;
    line = span_trim(line);
    if (board_caption_of_picture(line, &heading->hints.variant)) {
        heed_turn(heading, line);
        return skip_picture_captions(lines, err);
    }
    if (!line_is_comment(line) && !starts_record(line) && heed_turn(heading, line))
        board_lookahead_drop(lines, 1);
    return true;
}

static bool read_grid(struct board_reader *reader, const struct board_grid_block *block,
                      struct heading heading, struct board_record *record, struct error *err)
{
    struct board_position position;
    struct board_grid grid;

    if (!read_captions(&reader->lines, block, &heading, err) ||
        !board_grid_parse(&grid, block, err))
        return false;
    if (heading.row_like_line > 0 && !heading.has_header && grid.height < grid.width)
        return error_at(err, heading.row_like_line,
                        "this is a damaged row, or else a title that needs a # before it");
    if (!board_grid_position(&position, &grid, &heading.hints, err))
        return false;
    reader->warning = board_grid_doubt(&grid, &position, &heading.hints, heading.has_header);
    board_record_reset(record, &position);
    record->layout = LAYOUT_GRID;
    return true;
}

static bool skip_to_ink(struct board_reader *reader, struct span *line)
{
    for (; board_lookahead_peek(&reader->lines, 0, line); board_lookahead_drop(&reader->lines, 1)) {
        *line = span_trim(*line);
        if (line->len > 0 && !line_is_comment(*line) && !grid_text_is_fence(*line))
            return true;
    }
    return false;
}

static bool parse_grid_header(struct span *header, struct heading *heading, struct error *err)
{
    struct span word;

    heading->has_header = true;
    if (span_next_word(header, &word) && !board_variant_parse(word, &heading->hints.variant, err))
        return false;
    if (!span_next_word(header, &word))
        return true;
    heading->states_turn = heading->hints.has_turn = true;
    return board_side_parse_turn(word, &heading->hints.turn, err);
}

static bool read_headed_grid(struct board_reader *reader, struct span line, struct heading heading,
                             struct board_record *record, struct error *err)
{
    struct output copy = output_in_memory();
    struct board_grid_block block;

    output_span(&copy, line);
    board_lookahead_drop(&reader->lines, 1);

    struct span header = output_text(&copy);
    const bool has_grid = skip_to_ink(reader, &line) && board_grid_gather(&block, &reader->lines);
    bool ok = output_ok(&copy) ? parse_grid_header(&header, &heading, err) : error_no_memory(err);
    if (ok && !has_grid)
        ok = error_set(err, "the rows of the board are missing");
    else if (ok)
        ok = read_grid(reader, &block, heading, record, err) &&
             board_notes_parse(record, header, err);
    else if (has_grid)
        board_lookahead_drop(&reader->lines, block.lines_spanned);
    output_free(&copy);
    return ok;
}

static enum reading finish(struct board_reader *reader, bool ok, struct board_record *record,
                           struct error *err)
{
    reader->at_top = false;
    if (ok && (reader->settings.trust_history || board_record_check_history(record, err)))
        return READ_RECORD;
    if (err->line == 0)
        err->line = reader->line;
    return READ_BAD;
}

static enum reading reject_title(struct board_reader *reader, const struct title *title,
                                 struct error *err)
{
    reader->at_top = false;
    *err = title->if_alone;
    return READ_BAD;
}

static void add_to_title(struct board_reader *reader, struct title *title)
{
    struct span line = span_of("");
    struct board_grid_line row;

    board_lookahead_peek(&reader->lines, 0, &line);
    board_grid_line_read(&row, line, 0);
    title->heading.row_like_line = row.kind == GRID_DAMAGED_ROW ? reader->line : 0;

    const bool names_turn = heed_turn(&title->heading, line);
    if (reader->settings.hints.variant.game == NULL)
        board_caption_game(line, &title->heading.hints.variant);
    if (span_has(line, '\0')) {
        error_format(&title->if_alone, reader->line, "binary data, where a record should be");
        reader->ended = true;
    } else if (title->count == 0) {
        error_format(&title->if_alone, reader->line, "'%.*s' %s", SPAN_ARGS(line),
                     names_turn ? "must stand above its grid, or directly below it"
                                : "is not a record, a grid or a game");
    }
    title->count++;
    board_lookahead_drop(&reader->lines, 1);
}

static enum reading read_line_record(struct board_reader *reader, struct span line,
                                     struct board_record *record, struct error *err)
{
    const bool ok = board_record_parse_line(record, line, err);

    board_lookahead_drop(&reader->lines, 1);
    return finish(reader, ok, record, err);
}

/* The moves are checked as they are read, so there is no history to replay. */
static enum reading read_foreign(struct board_reader *reader, struct span line,
                                 struct board_record *record, struct error *err)
{
    struct board_import import = {.given = &reader->settings.hints, .record = record, .err = err};

    if (!board_foreign_read(&import, &reader->lines, line))
        return finish(reader, false, record, err);
    if (!board_lookahead_ok(&reader->lines) || !input_ok(reader->lines.in))
        return finish(reader, error_set(err, "the end of this game was not read"), record, err);
    if (import.warned) {
        reader->doubt = *err;
        reader->line = err->line;
        reader->warning = reader->doubt.text;
    }
    reader->at_top = false;
    return READ_RECORD;
}

enum reading board_reader_next(struct board_reader *reader, struct board_record *record,
                               struct error *err)
{
    struct title title;
    struct board_grid_block block;
    struct span line;

    title.count = 0;
    title.heading = (struct heading){.hints = reader->settings.hints};
    reader->warning = NULL;
    while (!reader->ended && skip_to_ink(reader, &line)) {
        reader->line = board_lookahead_number(&reader->lines, 0);

        const bool is_ours = is_line_record(line);
        if (is_ours || board_foreign_starts(line, &reader->settings.hints)) {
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
            return finish(reader, read_headed_grid(reader, line, title.heading, record, err),
                          record, err);
        }
        if (board_grid_gather(&block, &reader->lines)) {
            reader->after_line_record = false;
            return finish(reader, read_grid(reader, &block, title.heading, record, err), record,
                          err);
        }
        add_to_title(reader, &title);
        if (reader->after_line_record || title.count > TITLE_LINES_MAX)
            break;
    }
    if (title.count > 0)
        return reject_title(reader, &title, err);
    if (board_lookahead_ok(&reader->lines) || reader->ended)
        return READ_END;
    reader->ended = true;
    return finish(reader, error_no_memory(err), record, err);
}
