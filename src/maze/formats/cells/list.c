/* A line for each cell, with its position and its four sides: pyamaze's CSV files, and the .num
 * files of micromouse simulators. */
#include "base/number.h"
#include "maze/formats/cells/cells.h"
#include "maze/formats/format.h"
#include "maze/formats/page.h"
#include "maze/text/words.h"

enum { LINE_BYTES_MAX = 80, SEEN = 1 << MAZE_SIDES };

/* pyamaze has a heading, and counts rows and columns from 1 at the top. Without one, a position is
 * x and y, from 0 at the bottom. */
struct list {
    const struct span *lines;
    size_t count;
    bool has_heading;
    enum maze_side sides[MAZE_SIDES];
};

struct entry {
    uint64_t first, second;
    uint8_t code;
};

static bool read_heading(struct span line, struct list *list)
{
    enum maze_side sides[MAZE_SIDES];
    struct span word;
    unsigned seen = 0;

    if (line.len > LINE_BYTES_MAX || !maze_next_word(&line, &word) || !maze_word_in(word, "cell"))
        return false;
    for (size_t i = 0; i < MAZE_SIDES && maze_next_word(&line, &word); i++) {
        const unsigned rank = maze_word_rank(word, "n e s w");

        sides[i] = (rank + MAZE_SIDES - 1) % MAZE_SIDES;
        seen |= rank > 0 ? 1U << sides[i] : 0;
    }
    if (seen != SEEN - 1)
        return false;
    memcpy(list->sides, sides, sizeof sides);
    return true;
}

static bool next_number(struct span *line, uint64_t *number)
{
    struct span word;
    return maze_next_word(line, &word) && number_parse_uint(word, number);
}

static bool read_entry(const struct list *list, size_t index, struct entry *entry)
{
    struct span line = list->lines[index], word;
    uint64_t bit;

    if (line.len > LINE_BYTES_MAX || !next_number(&line, &entry->first) ||
        !next_number(&line, &entry->second) ||
        MIN(entry->first, entry->second) < list->has_heading ||
        MAX(entry->first, entry->second) > MAZE_ROWS_MAX)
        return false;
    entry->code = 0;
    for (size_t i = 0; i < MAZE_SIDES; i++) {
        if (!next_number(&line, &bit) || bit > 1)
            return false;
        entry->code |= (uint8_t)(bit << list->sides[i]);
    }
    return !maze_next_word(&line, &word);
}

/* Returns the index of the first line that is no cell, or their count. */
static size_t measure(const struct list *list, struct maze_point *size)
{
    struct entry entry;
    size_t index = 0;

    *size = (struct maze_point){0, 0};
    for (; index < list->count && read_entry(list, index, &entry); index++) {
        size->row = MAX(size->row, list->has_heading ? entry.first : entry.second + 1);
        size->col = MAX(size->col, list->has_heading ? entry.second : entry.first + 1);
    }
    return index;
}

/* False if some cell comes twice. */
static bool fill(const struct list *list, struct maze_cells *cells)
{
    struct entry entry;

    for (size_t i = 0; i < list->count && read_entry(list, i, &entry); i++) {
        uint8_t *code = list->has_heading
                            ? maze_code_at(cells, entry.first - 1, entry.second - 1)
                            : maze_code_at(cells, cells->rows - 1 - entry.second, entry.first);

        if (*code & SEEN)
            return false;
        *code = entry.code | SEEN;
    }
    for (size_t i = 0; i < list->count; i++)
        cells->codes[i] &= SEEN - 1;
    return true;
}

static bool leads_off_grid(const struct maze_grid *grid)
{
    bool has_gap = false;

    for (size_t row = 0; row < grid->rows; row++)
        has_gap |= maze_is_open(grid, maze_at(grid, row, grid->cols - 1));
    for (size_t col = 0; col < grid->cols; col++)
        has_gap |= maze_is_open(grid, maze_at(grid, 0, col)) ||
                   maze_is_open(grid, maze_at(grid, grid->rows - 1, col));
    return has_gap;
}

static enum maze_reading read_cells(const struct list *list, struct maze_cells *cells,
                                    const struct maze_hints *hints, struct maze *maze,
                                    struct error *err)
{
    const bool is_complete = fill(list, cells);

    cells->polarity = list->has_heading ? MAZE_BITS_ARE_WAYS : MAZE_BITS_ARE_WALLS;
    if (!list->has_heading && !(is_complete && maze_are_wall_codes(cells)))
        return MAZE_READ_END;
    if (!is_complete) {
        error_format(err, 0, "some cell is listed twice");
        return MAZE_READ_FAULT;
    }
    maze->form = "list";
    if (!maze_from_cells(maze, cells, hints, err))
        return MAZE_READ_FAULT;
    if (leads_off_grid(&maze->grid))
        maze_doubt(maze, "its border has a gap, so the list may be cut short");
    return MAZE_READ_MAZE;
}

static enum maze_reading read_list(const struct list *list, const struct maze_hints *hints,
                                   struct maze *maze, struct error *err)
{
    struct maze_point size;
    struct maze_cells cells;
    const size_t sound = measure(list, &size);

    if (sound < list->count || size.row * size.col != list->count) {
        /* The rows of a drawing do not count that high. */
        if (!list->has_heading && (MIN(size.row, size.col) < 3 || size.row * size.col > 2 * sound))
            return MAZE_READ_END;
        if (sound < list->count)
            error_format(err, maze->line + sound,
                         "a cell needs its position and four sides, each 0 or 1");
        else
            error_format(err, 0, "%zu cells are listed, but %zu rows of %zu have %zu", list->count,
                         size.row, size.col, size.row * size.col);
        return MAZE_READ_FAULT;
    }
    if (!maze_cells_init(&cells, size.row, size.col, err))
        return MAZE_READ_FAULT;

    const enum maze_reading reading = read_cells(list, &cells, hints, maze, err);
    maze_cells_free(&cells);
    return reading;
}

static enum maze_reading read_lines(struct maze_page *page, const struct maze_hints *hints,
                                    struct maze *maze, struct error *err)
{
    struct list list = {.sides = {MAZE_NORTH, MAZE_EAST, MAZE_SOUTH, MAZE_WEST}};

    list.has_heading = read_heading(page->lines[page->next], &list);
    if (!list.has_heading && hints->format == NULL && maze_hints_name_symbols(hints))
        return MAZE_READ_END;
    list.lines = page->lines + page->next + list.has_heading;
    list.count = page->end - page->next - list.has_heading;
    maze->line = maze_page_line_number(page, page->next + list.has_heading);

    const enum maze_reading reading = read_list(&list, hints, maze, err);
    if (reading != MAZE_READ_END)
        maze_page_take(page, maze, page->end);
    return reading;
}

const struct maze_format maze_format_list = {.kind_of = &maze_format_codes,
                                             .read_lines = read_lines};
