/* A drawing, with whatever the lines round it say of its size and its ends. */
#include "maze/drawn/parse.h"
#include "maze/drawn/terrain.h"
#include "maze/formats/format.h"
#include "maze/formats/surroundings.h"
#include "maze/text/body.h"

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
static void doubt_neighbours(const struct maze_page *page, struct maze *maze)
{
    const struct span *rows = maze->drawing->lines;
    const size_t count = maze->drawing->sheet.count;

    if (maze_resembles_rows(line_above(maze), rows, count))
        maze_doubt(maze, "took the line above for a title, though it is like a row");
    if (page->next < page->end && maze_resembles_rows(page->lines[page->next], rows, count))
        maze_doubt(maze, "took line %zu for text, though it is like a row", maze->line + count);
}

static bool find_rows(const struct maze_page *page, const struct maze_hints *hints,
                      struct maze_body *body)
{
    const struct span *lines = page->lines + page->next;
    const size_t count = page->end - page->next;

    if (!(maze_wants_numbers(hints) && maze_find_table(lines, count, body)) &&
        !maze_find_body(lines, count, body))
        return false;
    body->first += page->next;
    return true;
}

static enum maze_reading read_lines(struct maze_page *page, const struct maze_hints *hints,
                                    struct maze *maze, struct error *err)
{
    struct maze_hints informed = *hints;
    struct maze_header header;
    struct maze_body body;

    if (!find_rows(page, hints, &body))
        return MAZE_READ_END;
    if (!maze_take_with_surroundings(page, maze, body, &header, err))
        return MAZE_READ_FAULT;

    const struct maze_stated_ends stated = maze_header_ends(&header);
    const struct maze_rows rows = {page->lines + body.first, body.count, .cut = NULL};

    informed.stated = &stated;
    maze->in_place = true;
    if (!maze_parse_rows(maze, rows, &informed, err) || !maze_check_size(&header, maze, err))
        return MAZE_READ_FAULT;
    doubt_neighbours(page, maze);
    return MAZE_READ_MAZE;
}

const struct maze_format maze_format_drawn = {.name = "drawn", .read_lines = read_lines};
