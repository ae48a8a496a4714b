#include <inttypes.h>

#include "maze/drawn/parse.h"
#include "maze/formats/format.h"
#include "maze/formats/page.h"
#include "maze/text/body.h"

struct header {
    uint64_t sizes[2];
    size_t size_count, size_line;
};

/* A header may count squares, or cells, or what lies within the border. */
static bool size_fits(uint64_t promised, size_t squares)
{
    return promised == squares || promised + 2 == squares || promised == (squares - 1) / 2;
}

static bool check_header(const struct header *reader, struct maze *maze, struct error *err)
{
    const struct maze_point extent = maze_extent(&maze->grid);
    const uint64_t a = reader->sizes[0], b = reader->sizes[1];
    const size_t rows = maze->drawing->sheet.count, cols = maze->drawing->sheet.width;

    if (reader->size_count == 0 ||
        (size_fits(a, maze->drawing->area.rows) && size_fits(b, maze->drawing->area.cols)) ||
        (size_fits(b, maze->drawing->area.rows) && size_fits(a, maze->drawing->area.cols)))
        return true;
    if ((a > rows || b > cols) && (b > rows || a > cols) &&
        (MIN(a, b) >= MIN(extent.row, extent.col) ||
         size_fits(MIN(a, b), maze->drawing->area.cols)))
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

/* The last line above the rows that is not blank. */
static struct span line_above(const struct maze *maze)
{
    const char *first = maze->text.text, *end = maze->drawing->lines[0].text;

    while (end > first && span_has(span_of(" \t\r\n"), end[-1]))
        end--;

    const char *start = end;
    while (start > first && start[-1] != '\n' && start[-1] != '\r')
        start--;
    return (struct span){start, (size_t)(end - start)};
}

/* A damaged row, or one that an empty line cut off, must not pass for a title unremarked. */
static void doubt_neighbours(const struct maze_page *reader, struct maze *maze)
{
    const size_t count = maze->drawing->sheet.count;

    if (maze_resembles_rows(line_above(maze), maze->drawing->lines, count))
        maze_doubt(maze, "took the line above for a title, though it is like a row");
    if (reader->next < reader->end &&
        maze_resembles_rows(reader->lines[reader->next], maze->drawing->lines, count))
        maze_doubt(maze, "took line %zu for text, though it is like a row", maze->line + count);
}

static enum maze_reading read_lines(struct maze_page *page, const struct maze_hints *hints,
                                    struct maze *maze, struct error *err)
{
    struct maze_body body;
    struct header header = {0};
    uint64_t numbers[MAZE_HEADER_NUMBERS_MAX];

    if (!maze_find_body(page->lines + page->next, page->end - page->next, &body))
        return MAZE_READ_END;
    body.first += page->next;
    for (size_t i = page->first; i < body.first && header.size_count == 0; i++)
        if (maze_header_numbers(page->lines[i], numbers) == 2)
            header = (struct header){{numbers[0], numbers[1]}, 2, maze_page_line_number(page, i)};
    maze_page_take(page, maze, body.first + body.count);
    maze->line = maze_page_line_number(page, body.first);
    maze->in_place = true;
    if (!maze_parse_rows(maze, page->lines + body.first, body.count, hints, err) ||
        !check_header(&header, maze, err))
        return MAZE_READ_FAULT;
    doubt_neighbours(page, maze);
    return MAZE_READ_MAZE;
}

const struct maze_format maze_format_drawn = {.name = "drawn", .read_lines = read_lines};
