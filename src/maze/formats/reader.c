#include "maze/formats/reader.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/memory.h"
#include "maze/drawn/body.h"
#include "maze/drawn/parse.h"
#include "maze/formats/movingai.h"
#include "maze/picture/netpbm.h"

enum {
    TITLE_BYTES_MAX = 1 << 20,
    LINE_BYTES_MAX = 1 << 30,
    WINDOW_BYTES = 1 << 14,
    LINES_IN_VIEW = 64
};

struct maze_line {
    size_t offset, len; /* The offset counts from the start of the paragraph's buffer. */
};

enum scan { SCAN_LINE, SCAN_END, SCAN_FAULT };

static struct span span_at(const struct maze_reader *reader, struct maze_line line)
{
    return (struct span){input_buffered(reader->in).text + line.offset, line.len};
}

static bool byte_is(const struct maze_reader *reader, size_t at, char c)
{
    return input_need(reader->in, at + 1) && input_buffered(reader->in).text[at] == c;
}

/* Moves `*at` to the next CR or LF, or to the end of the input. */
static bool find_line_end(struct maze_reader *reader, size_t *at, struct error *err)
{
    while (input_need(reader->in, *at + 1)) {
        const struct span rest = span_after(input_buffered(reader->in), *at);
        const char *lf = memchr(rest.text, '\n', MIN(rest.len, WINDOW_BYTES));
        size_t len = lf != NULL ? (size_t)(lf - rest.text) : MIN(rest.len, WINDOW_BYTES);
        const char *cr = memchr(rest.text, '\r', len);

        len = cr != NULL ? (size_t)(cr - rest.text) : len;
        if (memchr(rest.text, '\0', len) != NULL)
            return error_at(err, reader->lines_scanned + 1,
                            "no maze: this is binary data; pictures must be PBM, PGM or PPM");
        *at += len;
        if (cr != NULL || lf != NULL)
            break;
        if (*at - reader->scanned > LINE_BYTES_MAX)
            return error_at(err, reader->lines_scanned + 1,
                            "a line is past the limit of 2^30 bytes");
    }
    return true;
}

/* Unlike input_line(), this keeps the line and its ending buffered, to be written back. */
static enum scan scan_line(struct maze_reader *reader, struct maze_line *line, struct error *err)
{
    size_t at = reader->scanned;

    if (!input_need(reader->in, at + 1))
        return SCAN_END;
    if (!find_line_end(reader, &at, err))
        return SCAN_FAULT;
    *line = (struct maze_line){reader->scanned, at - reader->scanned};
    if (byte_is(reader, at, '\r'))
        at += byte_is(reader, at + 1, '\r') && byte_is(reader, at + 2, '\n') ? 2 : 1;
    reader->scanned = at + byte_is(reader, at, '\n');
    reader->lines_scanned++;
    return SCAN_LINE;
}

static bool add_line(struct maze_reader *reader, struct maze_line line, struct error *err)
{
    struct maze_line *paragraph =
        array_reserve(reader->paragraph, &reader->capacity, reader->count + 1, sizeof line);

    if (paragraph == NULL)
        return error_no_memory(err);
    reader->paragraph = paragraph;
    paragraph[reader->count++] = line;
    return maze_size_allowed(reader->count - MIN(reader->count, 100), 1, err);
}

static bool ends_paragraph(const struct maze_reader *reader, struct maze_line line)
{
    struct span last[LINES_IN_VIEW];
    const size_t count = MIN(reader->count, LINES_IN_VIEW);

    if (line.len > 0 && span_trim(span_at(reader, line)).len > 0)
        return false;
    for (size_t i = 0; i < count; i++)
        last[i] = span_at(reader, reader->paragraph[reader->count - count + i]);
    if (line.len > 0)
        return maze_looks_finished(last, count);
    return count == LINES_IN_VIEW || !maze_lacks_an_end(last, count);
}

/* Reads lines up to an empty one. There may be none. */
static enum scan scan_paragraph(struct maze_reader *reader, struct error *err)
{
    struct maze_line line;
    enum scan scan;

    reader->count = reader->next = 0;
    reader->first_line = reader->lines_scanned + 1;
    while ((scan = scan_line(reader, &line, err)) == SCAN_LINE && !ends_paragraph(reader, line))
        if (!add_line(reader, line, err))
            return SCAN_FAULT;
    if (scan == SCAN_FAULT)
        return scan;

    struct span *lines =
        array_reserve(reader->lines, &reader->lines_capacity, reader->count, sizeof *lines);
    if (lines == NULL) {
        error_format(err, 0, "out of memory");
        return SCAN_FAULT;
    }
    reader->lines = lines;
    for (size_t i = 0; i < reader->count; i++)
        lines[i] = span_at(reader, reader->paragraph[i]);
    return reader->count > 0 ? SCAN_LINE : scan;
}

/* The first line of two numbers above a maze may be its size. */
static void note_header(struct maze_reader *reader, size_t end)
{
    uint64_t numbers[MAZE_HEADER_NUMBERS_MAX];

    for (size_t i = reader->next; i < end && reader->size_count == 0; i++) {
        if (maze_header_numbers(reader->lines[i], numbers) == 2) {
            memcpy(reader->sizes, numbers, sizeof reader->sizes);
            reader->size_count = 2;
            reader->size_line = reader->first_line + i;
        }
    }
}

/* A header may count squares, or cells, or what lies within the border. */
static bool size_fits(uint64_t promised, size_t squares)
{
    return promised == squares || promised + 2 == squares || promised == (squares - 1) / 2;
}

static bool check_header(const struct maze_reader *reader, struct maze *maze, struct error *err)
{
    const struct maze_point extent = maze_extent(&maze->grid);
    const uint64_t a = reader->sizes[0], b = reader->sizes[1];
    const size_t rows = maze->sheet.count, cols = maze->sheet.width;

    if (reader->size_count == 0 ||
        (size_fits(a, maze->area.rows) && size_fits(b, maze->area.cols)) ||
        (size_fits(b, maze->area.rows) && size_fits(a, maze->area.cols)))
        return true;
    if ((a > rows || b > cols) && (b > rows || a > cols) &&
        (MIN(a, b) >= MIN(extent.row, extent.col) || size_fits(MIN(a, b), maze->area.cols)))
        return error_at(err, reader->size_line,
                        "the header promises %" PRIu64 " by %" PRIu64
                        ", but the maze has %zu rows of %zu",
                        a, b, extent.row, extent.col);
    if ((a != extent.row || b != extent.col) && (b != extent.row || a != extent.col) &&
        (a != rows || b != cols) && (b != rows || a != cols))
        maze_doubt(maze,
                   "passed over the numbers on line %zu, which are not its size (--from, --to)",
                   reader->size_line);
    return true;
}

/* The maze's text runs to the next line of the paragraph, or takes in the empty line after it. */
static void take_rows(struct maze_reader *reader, struct maze *maze, struct maze_body body)
{
    const size_t end = body.first + body.count;
    const size_t until = end < reader->count ? reader->paragraph[end].offset : reader->scanned;

    maze->text = span_at(reader, (struct maze_line){reader->used, until - reader->used});
    maze->lines = reader->lines + body.first;
    maze->line = reader->first_line + body.first;
    reader->used = until;
    reader->next = end;
    reader->any_maze = true;
    reader->after_picture = false;
}

/* The last line above the rows that is not blank. */
static struct span line_above(const struct maze *maze)
{
    const char *first = maze->text.text, *end = maze->lines[0].text;

    while (end > first && span_has(span_of(" \t\r\n"), end[-1]))
        end--;

    const char *start = end;
    while (start > first && start[-1] != '\n' && start[-1] != '\r')
        start--;
    return (struct span){start, (size_t)(end - start)};
}

/* A damaged row, or one that an empty line cut off, must not pass for a title unremarked. */
static void doubt_neighbours(const struct maze_reader *reader, struct maze *maze)
{
    const size_t count = maze->sheet.count;

    if (maze_resembles_rows(line_above(maze), maze->lines, count))
        maze_doubt(maze, "took the line above for a title, though it is like a row");
    if (reader->next < reader->count &&
        maze_resembles_rows(reader->lines[reader->next], maze->lines, count))
        maze_doubt(maze, "took line %zu for text, though it is like a row", maze->line + count);
}

static bool find_movingai(const struct maze_reader *reader, size_t end, size_t *first,
                          uint64_t *rows, uint64_t *cols)
{
    for (*first = reader->next + MAZE_MOVINGAI_HEADER_LINES; *first <= end; ++*first)
        if (maze_movingai_header(reader->lines + *first - MAZE_MOVINGAI_HEADER_LINES, rows, cols))
            return true;
    return false;
}

static bool read_movingai(struct maze_reader *reader, struct maze *maze, size_t first,
                          uint64_t rows, uint64_t cols, struct error *err)
{
    const size_t present = reader->count - first, next = first + MIN(rows, present);
    const bool has_more = next < reader->count && span_trim(reader->lines[next]).len > 0 &&
                          reader->lines[next].len == reader->lines[next - 1].len;

    take_rows(reader, maze, (struct maze_body){first, has_more ? present : MIN(rows, present)});
    if (!maze_size_allowed(rows, cols, err))
        return false;
    if (rows == 0 || cols == 0)
        return error_set(err, "the map has no squares");
    if (rows > present || has_more)
        return error_at(err, maze->line + MAX(present, 1) - 1,
                        "the header promises %" PRIu64 " rows, but the map has %zu", rows, present);
    return maze_parse_movingai(maze, rows, cols, reader->hints, err);
}

/* MAZE_READ_END if the rest of the paragraph holds no maze. */
static enum maze_reading read_from_paragraph(struct maze_reader *reader, struct maze *maze,
                                             struct error *err)
{
    struct maze_body body;
    uint64_t rows, cols;
    size_t first;
    bool ok;

    const bool found =
        maze_find_body(reader->lines + reader->next, reader->count - reader->next, &body);
    body.first = found ? reader->next + body.first : reader->count;
    if (find_movingai(reader, MIN(body.first + MAZE_MOVINGAI_HEADER_LINES, reader->count), &first,
                      &rows, &cols)) {
        ok = read_movingai(reader, maze, first, rows, cols, err);
    } else {
        note_header(reader, body.first);
        if (!found)
            return MAZE_READ_END;
        take_rows(reader, maze, body);
        ok = maze_parse_rows(maze, body.count, reader->hints, err) &&
             check_header(reader, maze, err);
        if (ok)
            doubt_neighbours(reader, maze);
    }
    reader->size_count = 0;
    if (!ok && err->line == 0)
        err->line = maze->line;
    return ok ? MAZE_READ_MAZE : MAZE_READ_FAULT;
}

static enum maze_reading give_up(struct maze_reader *reader)
{
    reader->ended = true;
    return input_ok(reader->in) ? MAZE_READ_FAULT : MAZE_READ_END;
}

static enum maze_reading read_picture(struct maze_reader *reader, struct maze *maze,
                                      struct error *err)
{
    maze->line = reader->lines_scanned + 1;
    if (!maze_read_picture(reader->in, maze, err))
        return give_up(reader);
    reader->scanned = reader->used = maze->text.len;
    reader->any_maze = reader->after_picture = true;
    return maze_parse_picture(maze, reader->hints, err) ? MAZE_READ_MAZE : MAZE_READ_FAULT;
}

static bool is_blank(struct span text)
{
    for (size_t i = 0; i < text.len; i++)
        if (!span_has(span_of(" \t\r\n\032"), text.text[i]))
            return false;
    return true;
}

static enum maze_reading finish(struct maze_reader *reader, struct maze *maze, size_t line,
                                struct error *err)
{
    maze->text = span_at(reader, (struct maze_line){reader->used, reader->scanned - reader->used});
    maze->line = line;
    reader->ended = true;
    if (is_blank(maze->text))
        return maze->text.len > 0 && reader->any_maze && !reader->after_picture ? MAZE_READ_TEXT
                                                                                : MAZE_READ_END;
    if (!reader->any_maze) {
        error_format(err, line, "no maze found; see tesuji-maze(5) for the formats");
        return MAZE_READ_FAULT;
    }
    if (line > 0)
        maze_doubt(maze, "found no maze in the text from here on");
    return MAZE_READ_TEXT;
}

/* Lets go of the text that has been handed out. */
static void release(struct maze_reader *reader)
{
    input_take(reader->in, reader->used);
    reader->scanned -= reader->used;
    reader->used = reader->count = reader->next = 0;
}

enum maze_reading maze_read(struct maze_reader *reader, struct maze *maze, struct error *err)
{
    size_t text_line = 0; /* Of the first paragraph without a maze. */

    *maze = (struct maze){0};
    while (!reader->ended) {
        if (reader->next < reader->count) {
            const enum maze_reading reading = read_from_paragraph(reader, maze, err);

            if (reading != MAZE_READ_END)
                return reading;
            if (text_line == 0 && reader->next == 0)
                text_line = reader->first_line;
        }
        release(reader);
        if (reader->scanned > TITLE_BYTES_MAX) {
            error_format(err, text_line, "no maze found in a megabyte of text");
            return give_up(reader);
        }
        if (reader->scanned <= 16 &&
            is_blank(span_at(reader, (struct maze_line){0, reader->scanned})) &&
            maze_picture_follows(reader->in, reader->scanned)) {
            reader->used = reader->scanned;
            release(reader);
            return read_picture(reader, maze, err);
        }

        const enum scan scan = scan_paragraph(reader, err);
        if (scan == SCAN_FAULT || !input_ok(reader->in))
            return give_up(reader);
        if (scan == SCAN_END)
            return finish(reader, maze, text_line, err);
    }
    return MAZE_READ_END;
}

void maze_reader_free(struct maze_reader *reader)
{
    free(reader->paragraph);
    free(reader->lines);
}
