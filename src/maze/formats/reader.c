#include "maze/formats/reader.h"

#include "maze/ends/ends.h"

enum { TITLE_BYTES_MAX = 1 << 20, SHORT_TITLE_BYTES_MAX = 256, SIGNATURE_OFFSET_MAX = 16 };

static bool is_wanted(const struct maze_reader *reader, const struct maze_format *format)
{
    const struct maze_format *named = reader->hints->format;
    return named == NULL || named == format || named == format->kind_of;
}

static bool is_blank(struct span text)
{
    for (size_t i = 0; i < text.len; i++)
        if (!span_has(span_of(" \t\r\n\032"), text.text[i]))
            return false;
    return true;
}

static enum maze_reading give_up(struct maze_reader *reader)
{
    reader->ended = true;
    return input_ok(reader->in) ? MAZE_READ_FAULT : MAZE_READ_END;
}

static const struct maze_format *format_that_begins(struct maze_reader *reader)
{
    const struct span before = maze_page_rest(&reader->page);

    const bool has_title = before.len > SIGNATURE_OFFSET_MAX || !is_blank(before);

    if (reader->page.ahead < reader->page.ahead_end || before.len > SHORT_TITLE_BYTES_MAX)
        return NULL;
    for (const struct maze_format *const *format = maze_formats; *format != NULL; format++)
        if ((*format)->begins != NULL && is_wanted(reader, *format) &&
            !(has_title && (*format)->is_binary) &&
            (*format)->begins(reader->in, before.len, reader->hints))
            return *format;
    maze_page_refresh(&reader->page);
    return NULL;
}

static enum maze_reading read_bytes(struct maze_reader *reader, const struct maze_format *format,
                                    struct maze *maze, struct error *err)
{
    maze_page_skip(&reader->page, 0, 0);
    maze->format = format;
    maze->line = maze_page_line_number(&reader->page, 0);
    maze->rest = reader->rest;

    const bool ok = format->read_bytes(reader->in, reader->hints, maze, err);
    reader->rest = maze->rest;
    reader->format_of_rest = format;
    if (!ok && maze->text.len == 0 && reader->rest == NULL)
        return give_up(reader);
    reader->bytes_lent = maze->text.len;
    reader->lines_lent = format->is_binary ? 0 : maze_count_newlines(maze->text);
    return ok ? MAZE_READ_MAZE : MAZE_READ_FAULT;
}

/* MAZE_READ_END if the rest of the paragraph holds no maze. */
static enum maze_reading read_lines(struct maze_reader *reader, struct maze *maze,
                                    struct error *err)
{
    for (const struct maze_format *const *format = maze_formats; *format != NULL; format++) {
        if ((*format)->read_lines == NULL || !is_wanted(reader, *format))
            continue;
        maze->format = *format;

        const enum maze_reading reading =
            (*format)->read_lines(&reader->page, reader->hints, maze, err);
        if (reading == MAZE_READ_FAULT && maze->text.len == 0)
            return give_up(reader);
        if (reading == MAZE_READ_FAULT && err->line == 0)
            err->line = maze->line;
        if (reading != MAZE_READ_END)
            return reading;
    }
    maze->format = NULL;
    return MAZE_READ_END;
}

static enum maze_reading finish(struct maze_reader *reader, struct maze *maze, size_t line,
                                struct error *err)
{
    const struct maze_format *format = reader->hints->format;

    maze->text = maze_page_rest(&reader->page);
    maze->line = line;
    reader->ended = true;
    if (is_blank(maze->text))
        return maze->text.len > 0 && reader->any_maze && !reader->after_binary ? MAZE_READ_TEXT
                                                                               : MAZE_READ_END;
    if (reader->any_maze) {
        if (line > 0)
            maze_doubt(maze, "found no maze in the text from here on");
        return MAZE_READ_TEXT;
    }
    if (format != NULL)
        error_format(err, line, "no maze found in the format '%s'; see tesuji-maze(5)",
                     format->name);
    else
        error_format(err, line, "no maze found; see tesuji-maze(5) for the formats");
    return MAZE_READ_FAULT;
}

static enum maze_reading read_next(struct maze_reader *reader, struct maze *maze, struct error *err)
{
    struct maze_page *page = &reader->page;
    size_t text_line = 0; /* Of the first paragraph without a maze. */

    for (bool is_whole = false; !reader->ended; is_whole = true) {
        if (page->next < page->end) {
            const enum maze_reading reading = read_lines(reader, maze, err);

            if (reading != MAZE_READ_END)
                return reading;
            if (text_line == 0 && is_whole)
                text_line = maze_page_line_number(page, page->next);
        }
        maze_page_release(page);
        if (page->ahead == page->ahead_end && page->scanned > TITLE_BYTES_MAX) {
            error_format(err, text_line, "no maze found in a megabyte of text");
            return give_up(reader);
        }

        const struct maze_format *format = format_that_begins(reader);
        if (format != NULL)
            return read_bytes(reader, format, maze, err);

        const enum maze_scan scan = maze_page_turn(page, err);
        if (scan == MAZE_SCAN_FAULT || !input_ok(reader->in))
            return give_up(reader);
        if (scan == MAZE_SCAN_END)
            return finish(reader, maze, text_line, err);
    }
    return MAZE_READ_END;
}

enum maze_reading maze_read(struct maze_reader *reader, struct maze *maze, struct error *err)
{
    *maze = (struct maze){0};
    reader->page.in = reader->in;
    if (reader->bytes_lent > 0)
        maze_page_skip(&reader->page, reader->bytes_lent, reader->lines_lent);
    reader->bytes_lent = 0;

    const enum maze_reading reading = reader->rest != NULL
                                          ? read_bytes(reader, reader->format_of_rest, maze, err)
                                          : read_next(reader, maze, err);
    if (maze->format != NULL) {
        reader->any_maze = true;
        reader->after_binary = maze->format->is_binary;
    }
    if (reading == MAZE_READ_MAZE && maze->in_place && reader->hints->puzzle == NULL &&
        !maze_simplify_sources(maze, err))
        return MAZE_READ_FAULT;
    if (reading == MAZE_READ_FAULT || !reader->hints->strict || maze->doubts[0] == '\0')
        return reading;
    error_format(err, maze->line, "--strict: %s", maze->doubts);
    return MAZE_READ_FAULT;
}

void maze_reader_free(struct maze_reader *reader)
{
    if (reader->rest != NULL)
        reader->format_of_rest->free_rest(reader->rest);
    maze_page_free(&reader->page);
}
