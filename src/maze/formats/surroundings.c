#include "maze/formats/surroundings.h"

#include <inttypes.h>

#include "maze/drawn/drawing.h"

enum { HEADER_LINES_MAX = 16, TRAILER_LINES_MAX = 16 };

static void add_lines(struct maze_header *header, const struct maze_page *page, size_t from,
                      size_t to)
{
    for (size_t i = from; i < to; i++)
        maze_header_add_line(header, page->lines[i], maze_page_line_number(page, i));
}

static bool states_numbers(struct span line)
{
    uint64_t numbers[MAZE_HEADER_NUMBERS_MAX];
    return maze_header_numbers(line, numbers) > 0 || maze_names_an_end(line);
}

/* Lines that are followed by another maze are its header instead. */
static bool add_trailer(struct maze_header *header, const struct maze_page *page, size_t from,
                        size_t to)
{
    struct maze_header longer = *header;
    struct maze_body body;
    size_t rest = from;

    while (rest < to &&
           (states_numbers(page->lines[rest]) || (rest > from && maze_is_moves(page->lines[rest]))))
        rest++;
    if (to - from > TRAILER_LINES_MAX || maze_find_body(page->lines + rest, to - rest, &body))
        return false;
    add_lines(&longer, page, from, to);
    if (maze_header_ends(&longer).count <= maze_header_ends(header).count)
        return false;
    longer.size_line = header->size_line;
    *header = longer;
    return true;
}

static bool lacks_an_end(const struct maze_header *header)
{
    return maze_header_ends(header).count < 2;
}

bool maze_take_with_surroundings(struct maze_page *page, struct maze *maze, struct maze_body body,
                                 struct maze_header *header, struct error *err)
{
    size_t until = body.first + body.count;

    *header = (struct maze_header){0};
    add_lines(header, page, body.first - MIN(body.first - page->first, HEADER_LINES_MAX),
              body.first);
    if (lacks_an_end(header) && until < page->end && add_trailer(header, page, until, page->end))
        until = page->end;
    while (lacks_an_end(header) && until == page->end && states_numbers(maze_page_glimpse(page))) {
        if (!maze_page_peek(page, err))
            return false;
        if (!add_trailer(header, page, page->ahead, page->ahead_end))
            break;
        maze_page_join(page, page->ahead);
        until = page->end;
    }
    maze_page_take(page, maze, until);
    maze->line = maze_page_line_number(page, body.first);
    return true;
}

/* A header may count squares, or cells, or what lies within the border. */
static bool side_fits(uint64_t promised, size_t squares)
{
    return promised == squares || promised + 2 == squares || promised == (squares - 1) / 2;
}

static bool size_fits(struct maze_pair size, struct maze_area area)
{
    return (side_fits(size.first, area.rows) && side_fits(size.second, area.cols)) ||
           (side_fits(size.second, area.rows) && side_fits(size.first, area.cols));
}

bool maze_check_size(const struct maze_header *header, struct maze *maze, struct error *err)
{
    const struct maze_drawing *drawing = maze->drawing;
    const struct maze_point extent = maze_extent(&maze->grid);
    const struct maze_point whole =
        drawing != NULL ? (struct maze_point){drawing->sheet.count, drawing->sheet.width} : extent;
    const struct maze_area area =
        drawing != NULL ? drawing->area : (struct maze_area){0, 0, extent.row, extent.col};
    const uint64_t a = header->size.first, b = header->size.second;

    if (header->size_line == 0 || size_fits(header->size, area) ||
        maze_is_size_of(header->size, extent) || maze_is_size_of(header->size, whole))
        return true;

    /* A program that reads rows as strings may count their line ends. */
    const bool counts_line_ends =
        whole.row != whole.col &&
        maze_is_size_of(header->size, (struct maze_point){whole.row, whole.col + 1});
    if (!counts_line_ends && (a > whole.row || b > whole.col) && (b > whole.row || a > whole.col) &&
        (MIN(a, b) >= MIN(extent.row, extent.col) || side_fits(MIN(a, b), area.cols)))
        return error_at(err, header->size_line,
                        "the header promises %" PRIu64 " by %" PRIu64
                        ", but the maze has %zu rows of %zu",
                        a, b, extent.row, extent.col);
    if (maze->start_source != MAZE_FROM_FILE && maze->goal_source != MAZE_FROM_FILE)
        maze_doubt(maze, "skipped the numbers on line %zu, which are not its size (--from, --to)",
                   header->size_line);
    return true;
}
