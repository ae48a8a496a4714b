#include "maze/ends/given.h"

#include "base/number.h"
#include "maze/ends/ends.h"
#include "maze/ends/marks.h"
#include "maze/formats/format.h"

/* In halves of the grid's height and width. */
static const struct named_position {
    const char *name;
    unsigned down, across;
} named_positions[] = {
    {"top-left", 0, 0},     {"top-right", 0, 2}, {"bottom-left", 2, 0},
    {"bottom-right", 2, 2}, {"centre", 1, 1},    {"center", 1, 1},
};

static bool parse_pair(const char *text, uint64_t *first, uint64_t *second)
{
    struct span before, after;

    return span_split(span_of(text), ',', &before, &after) &&
           number_parse_uint(span_trim(before), first) &&
           number_parse_uint(span_trim(after), second);
}

bool maze_check_position(const char *text, struct error *err)
{
    uint64_t row, col;

    if (parse_pair(text + (text[0] == '@'), &row, &col) ||
        (*text != '\0' && (text[1] == '\0' || !strchr(text, ','))))
        return true;
    return error_set(err, "'%s' is neither ROW,COL, counted from 0, nor a mark or a corner", text);
}

size_t maze_given_place(const struct maze_grid *grid, const char *text)
{
    const struct maze_point extent = maze_extent(grid);
    uint64_t row, col;

    if (text == NULL || !parse_pair(text, &row, &col) || row >= extent.row || col >= extent.col)
        return MAZE_NOWHERE;
    return maze_cell_at(grid, row, col);
}

static size_t difference(size_t a, size_t b)
{
    return a > b ? a - b : b - a;
}

/* The floor nearest to a point that is given in half squares; the first of equals. The search
 * widens, since that is nearly always close by. */
static size_t nearest_floor(const struct maze_grid *grid, struct maze_point halves)
{
    const struct maze_point extent = maze_extent(grid), middle = {halves.row / 2, halves.col / 2};

    for (size_t reach = 2;; reach *= 2) {
        size_t best = MAZE_NOWHERE, least = SIZE_MAX;

        for (size_t row = middle.row - MIN(middle.row, reach);
             row <= middle.row + reach && row < extent.row; row++) {
            for (size_t col = middle.col - MIN(middle.col, reach);
                 col <= middle.col + reach && col < extent.col; col++) {
                const size_t distance =
                    difference(2 * row, halves.row) + difference(2 * col, halves.col);

                if (distance < least && maze_is_open(grid, maze_cell_at(grid, row, col))) {
                    least = distance;
                    best = maze_cell_at(grid, row, col);
                }
            }
        }
        if (least < 2 * reach || reach >= MAX(extent.row, extent.col))
            return best;
    }
}

/* A grid with an even side has two or four squares at its centre, and each is a goal. */
static bool take_named_position(struct maze *maze, bool is_start,
                                const struct named_position *position, struct error *err)
{
    const struct maze_grid *grid = &maze->grid;
    const struct maze_point extent = maze_extent(grid);
    const struct maze_point halves = {position->down * (extent.row - 1),
                                      position->across * (extent.col - 1)};
    const size_t nearest = nearest_floor(grid, halves);

    if (nearest == MAZE_NOWHERE)
        return error_set(err, "no maze: it has no floor; --walls names the walls");
    if (!maze_set_end(maze, is_start, nearest, MAZE_FROM_OPTION, err))
        return false;
    for (size_t row = halves.row / 2; row <= (halves.row + 1) / 2 && !is_start; row++) {
        for (size_t col = halves.col / 2; col <= (halves.col + 1) / 2; col++) {
            const size_t at = maze_cell_at(grid, row, col);

            if (at != nearest && maze_is_open(grid, at) &&
                !maze_set_end(maze, false, at, MAZE_FROM_OPTION, err))
                return false;
        }
    }
    return true;
}

static bool take_given_end(struct maze *maze, bool is_start, const char *text, struct error *err)
{
    const char *option = is_start ? "--from" : "--to";
    const struct maze_point extent = maze_extent(&maze->grid);
    size_t at = maze_given_place(&maze->grid, text);
    uint64_t x, y;

    if (at != MAZE_NOWHERE)
        return maze_set_end(maze, is_start, at, MAZE_FROM_OPTION, err);
    if (parse_pair(text, &y, &x)) {
        error_format(err, 0, "%s %s is off the grid, which runs from 0,0 to %zu,%zu", option, text,
                     extent.row - 1, extent.col - 1);
        return maze_blame_unit(maze, err);
    }
    if (text[0] == '@' && parse_pair(text + 1, &x, &y)) {
        if (maze->format->place_of_pixel == NULL)
            return error_set(err, "%s %s: only a picture has pixels; give ROW,COL", option, text);
        return maze->format->place_of_pixel(maze, x, y, &at, err) &&
               maze_set_end(maze, is_start, at, MAZE_FROM_OPTION, err);
    }

    const int symbol = maze->drawing == NULL
                           ? MAZE_NO_SYMBOL
                           : maze_symbol_named(&maze->drawing->sheet, span_of(text));
    if (symbol != MAZE_NO_SYMBOL && maze->drawing->counts[symbol] > 0)
        return maze_take_mark(maze, is_start, (uint8_t)symbol, MAZE_FROM_OPTION, err);
    for (size_t i = 0; i < COUNT(named_positions); i++)
        if (strcmp(text, named_positions[i].name) == 0)
            return take_named_position(maze, is_start, &named_positions[i], err);
    return error_set(err, "%s: the maze has no mark '%s'%s", option, text,
                     strlen(text) > sizeof "top"
                         ? "; positions are top-left, top-right, bottom-left, bottom-right, centre"
                         : "");
}

bool maze_take_given_ends(struct maze *maze, const struct maze_hints *hints, struct error *err)
{
    if (hints->start != NULL && !take_given_end(maze, true, hints->start, err))
        return false;
    for (size_t i = 0; i < hints->goal_count; i++)
        if (!take_given_end(maze, false, hints->goals[i], err))
            return false;
    return true;
}
