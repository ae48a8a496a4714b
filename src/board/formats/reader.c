#include "board/formats/reader.h"

#include "board/formats/grid/record.h"

enum { TITLE_LINES_MAX = 5, SKIPPED_BYTES_MAX = 1 << 30 };

/* Lines that are no record, which is allowed above one. */
struct title {
    int count;
    struct error if_alone;
    struct board_grid_heading heading;
};

void board_reader_open(struct board_reader *reader, struct input *in,
                       const struct board_reader_settings *settings)
{
    *reader = (struct board_reader){
        .settings = *settings, .lines = board_lookahead_from(in), .at_top = true};
    in->line_limit = RECORD_BYTES_MAX;
}

static void close_binary(struct board_reader *reader)
{
    if (reader->binary_file != NULL)
        reader->binary_format->binary->close(reader->binary_file);
    reader->binary_file = NULL;
}

void board_reader_close(struct board_reader *reader)
{
    close_binary(reader);
    board_lookahead_free(&reader->lines);
}

static void warn(struct board_reader *reader, const char *text)
{
    if (reader->warning == NULL)
        error_format(&reader->doubt, 0, "%s", text);
    else
        error_append(&reader->doubt, "; %s", text);
    reader->warning = reader->doubt.text;
}

static void warn_once(struct board_reader *reader, bool *warned, const char *text)
{
    if (!*warned)
        warn(reader, text);
    *warned = true;
}

/* `format` is that of a record that has been read, or NULL after a failure. */
static enum reading finish(struct board_reader *reader, const struct board_format *format,
                           struct board_import *import)
{
    struct error *err = import->err;

    reader->at_top = false;
    if (format != NULL && import->warned) {
        reader->line = err->line > 0 ? err->line : reader->line;
        warn(reader, err->text);
    }
    if (format == NULL || (format->holds_any_record && !reader->settings.trust_history &&
                           !board_record_check_history(import->record, err))) {
        if (import->is_lone_move)
            error_append(err, "; to play a picker's lone move, use board-ask picker");
        if (err->line == 0)
            err->line = reader->line;
        return READ_BAD;
    }
    if (import->drops_asides)
        warn_once(reader, &reader->told_of_asides,
                  "this file's comments and variations are dropped; only the main line is read");
    if (import->is_lone_move)
        warn_once(reader, &reader->told_of_lone_move,
                  "reading a lone move as the start of a new game; if a picker wrote it, "
                  "run that picker through board-ask picker");
    return READ_RECORD;
}

static enum reading reject_title(struct board_reader *reader, const struct title *title,
                                 struct error *err)
{
    reader->at_top = false;
    *err = title->if_alone;
    return READ_BAD;
}

static bool is_digits(struct span line)
{
    for (line = span_trim(line); line.len > 0 && ascii_is_digit(line.text[0]);)
        line = span_after(line, 1);
    return line.len == 0;
}

static void add_to_title(struct board_reader *reader, struct title *title)
{
    struct span line = span_of("");

    board_lookahead_peek(&reader->lines, 0, &line);

    const bool names_turn =
        board_grid_heed_title(&title->heading, &reader->settings.hints, line, reader->line);
    if (span_has(line, '\0')) {
        error_format(&title->if_alone, reader->line, "binary data, where a record should be");
        reader->ended = true;
    } else if (title->count == 0) {
        error_format(&title->if_alone, reader->line, "'%.*s' %s", SPAN_ARGS(line),
                     names_turn ? "must stand above its grid, or directly below it"
                                : "is not a record, a grid or a game");
        if (is_digits(line) && reader->settings.hints.variant.game == NULL)
            error_append(&title->if_alone, "; for a list of columns, give --game");
        if (is_digits(line) && span_trim(line).len == 1)
            error_append(&title->if_alone, "; to play a picker's lone move, use board-ask picker");
    }
    title->count++;
    board_lookahead_drop(&reader->lines, 1);
}

static bool read_text(struct board_reader *reader, const struct board_format *format,
                      struct span line, struct board_import *import)
{
    struct board_lookahead *lines = &reader->lines;

    import->line = reader->line;
    if (format->read_line != NULL) {
        const bool ok = format->read_line(import, line);
        board_lookahead_drop(lines, 1);
        return ok;
    }
    return format->read(import, lines, line) &&
           ((board_lookahead_ok(lines) && input_ok(lines->in)) ||
            error_set(import->err, "the end of this game was not read"));
}

/* A binary file may follow another, as after cat(1), but no text. */
static bool open_binary(struct board_reader *reader, struct error *err)
{
    for (size_t i = 0; i < COUNT(board_formats); i++) {
        const struct board_binary_reader *binary = board_formats[i]->binary;

        if (binary != NULL && binary->starts(reader->lines.in)) {
            reader->binary_format = board_formats[i];
            reader->binary_file = binary->open(reader->lines.in, err);
            reader->ended = reader->binary_file == NULL;
            return !reader->ended;
        }
    }
    reader->is_text = true;
    return true;
}

/* READ_END if text follows, or nothing. */
static enum reading next_binary(struct board_reader *reader, struct board_import *import)
{
    while (!reader->is_text && !reader->ended) {
        if (reader->binary_file != NULL &&
            reader->binary_format->binary->has_more(reader->binary_file)) {
            import->line = reader->line = ++reader->lines.in->line;

            const bool ok = reader->binary_format->binary->read(reader->binary_file, import);
            return finish(reader, ok ? reader->binary_format : NULL, import);
        }
        close_binary(reader);
        if (!open_binary(reader, import->err))
            return finish(reader, NULL, import);
    }
    return READ_END;
}

/* Lines have run out: at the end of input, or before one that is too long. */
static enum reading explain_end(struct board_reader *reader, struct board_import *import)
{
    struct input *in = reader->lines.in;

    if (reader->ended)
        return READ_END;
    if (!board_lookahead_ok(&reader->lines)) {
        reader->ended = true;
        error_format(import->err, 0, "out of memory");
    } else if (input_line_is_too_long(in) && !span_has(input_buffered(in), '\0')) {
        reader->skips_line = true;
        error_format(import->err, in->line + 1, "a line is longer than %d MiB, and is skipped",
                     RECORD_BYTES_MAX >> 20);
    } else {
        return READ_END;
    }
    return finish(reader, NULL, import);
}

static enum reading next_text(struct board_reader *reader, struct board_import *import)
{
    struct board_lookahead *lines = &reader->lines;
    struct board_grid_block block;
    struct title title;
    struct span line;

    title.count = 0;
    title.heading = (struct board_grid_heading){.hints = reader->settings.hints};
    while (!reader->ended && board_grid_skip_filler(lines, &line)) {
        const struct board_format *format =
            line.len > 0 ? board_format_starting(line, &reader->settings.hints) : NULL;
        bool ok;

        reader->line = board_lookahead_number(lines, 0);
        if (format != NULL && title.count > 0 && !reader->at_top)
            break;
        if (format != NULL) {
            if (title.count > 0)
                warn(reader, "taking the text above this record for a title");
            ok = read_text(reader, format, line, import);
        } else if (board_grid_is_header(line)) {
            ok = board_grid_read_headed(import, lines, line, title.heading);
        } else if (board_grid_gather(&block, lines)) {
            ok = board_grid_read(import, lines, &block, title.heading);
        } else {
            add_to_title(reader, &title);
            if (reader->expects_no_title || title.count > TITLE_LINES_MAX)
                break;
            continue;
        }
        reader->expects_no_title = format != NULL;
        return finish(reader, !ok ? NULL : format != NULL ? format : &board_format_grid, import);
    }
    return title.count > 0 ? reject_title(reader, &title, import->err)
                           : explain_end(reader, import);
}

/* Only once it has been reported, since it may never end. */
static bool skip_long_line(struct board_reader *reader, struct error *err)
{
    struct input *in = reader->lines.in;

    reader->skips_line = false;
    reader->ended = !input_skip_long_line(in, SKIPPED_BYTES_MAX);
    return !reader->ended || error_at(err, in->line + 1,
                                      "this line has no end within %d GiB, so the rest is not read",
                                      SKIPPED_BYTES_MAX >> 30);
}

enum reading board_reader_next(struct board_reader *reader, struct board_record *record,
                               struct error *err)
{
    struct board_import import = {.given = &reader->settings.hints,
                                  .record = record,
                                  .err = err,
                                  .only_choices = reader->settings.only_choices};

    reader->warning = NULL;
    if (reader->skips_line && !skip_long_line(reader, err))
        return READ_BAD;

    const enum reading reading = next_binary(reader, &import);
    return reading != READ_END ? reading : next_text(reader, &import);
}
