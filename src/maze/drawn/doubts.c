#include "maze/drawn/doubts.h"

#include <stdio.h>

#include "base/number.h"
#include "maze/drawn/area.h"
#include "maze/drawn/paths/trail.h"
#include "maze/ends/ends.h"
#include "maze/ends/marks.h"
#include "maze/ends/openings.h"

enum { NAME_BYTES_MAX = 12, PATCH_SQUARES_MIN = 3 };

struct maze_symbol_list maze_list_symbols(const struct maze *maze,
                                          bool (*test)(const struct maze *maze, unsigned symbol))
{
    const struct maze_drawing *drawing = maze->drawing;
    struct maze_symbol_list list = {""};
    size_t len = 0;

    for (unsigned symbol = ' ' + 1; symbol < MAZE_SYMBOLS; symbol++) {
        const struct span name = drawing->sheet.names[symbol];

        if (drawing->counts[symbol] > 0 &&
            len + sizeof " ''" + NAME_BYTES_MAX <= sizeof list.text && test(maze, symbol))
            len +=
                (size_t)snprintf(list.text + len, sizeof list.text - len, "%s'%.*s'",
                                 len > 0 ? " " : "", (int)MIN(name.len, NAME_BYTES_MAX), name.text);
    }
    return list;
}

static bool stands_in_a_wall(const struct maze_drawing *drawing, uint8_t symbol)
{
    const struct maze_point pitch = drawing->pitch;

    for (struct maze_point point = {0}; maze_find_symbol(drawing, symbol, &point); point.col++)
        if (point.col % pitch.col == 0 ? point.row % pitch.row != 0 || pitch.row == 1
                                       : point.row % pitch.row == 0)
            return true;
    return false;
}

/* What lies within a cell makes no difference, unless it may be a mark. */
static bool is_unexplained(const struct maze *maze, unsigned symbol)
{
    const struct maze_drawing *drawing = maze->drawing;

    if (drawing->roles[symbol] != MAZE_IS_FLOOR || symbol == drawing->floor ||
        drawing->has_cost[symbol])
        return false;
    if (maze_may_be_mark(drawing, symbol))
        return true;
    if (maze_glyph_in(drawing->sheet.codes[symbol], maze->has_trail ? ".·:．" : ".·"))
        return false;
    return !maze_is_thin(drawing) || stands_in_a_wall(drawing, (uint8_t)symbol);
}

static bool is_unexplained_mark(const struct maze *maze, unsigned symbol)
{
    return is_unexplained(maze, symbol) && maze_may_be_mark(maze->drawing, symbol);
}

static void doubt_other_symbols(struct maze *maze, const struct maze_hints *hints)
{
    if (hints->wall_count > 0 || maze->drawing->has_legend)
        return;

    const struct maze_symbol_list list =
        maze_list_symbols(maze, hints->cost_count > 0 ? is_unexplained_mark : is_unexplained);
    if (list.text[0] != '\0')
        maze_doubt(maze, "took %s for floor (--walls, --from, --to)", list.text);
}

static bool is_odd_trail(const struct maze *maze, unsigned symbol)
{
    return maze->drawing->roles[symbol] == MAZE_IS_TRAIL &&
           !maze_is_path_symbol(maze->drawing, symbol);
}

/* A lake or a row of traps may join the ends too. */
static void doubt_trail(struct maze *maze, const struct maze_hints *hints)
{
    const struct maze_symbol_list list = maze_list_symbols(maze, is_odd_trail);

    if (list.text[0] != '\0' && hints->wall_count == 0 && hints->mark == NULL)
        maze_doubt(maze, "took %s for a path that is drawn already (--walls, --cost)", list.text);
}

/* Terrain has patches of several kinds of ground, or several numbers. */
static void doubt_terrain(struct maze *maze, const struct maze_hints *hints)
{
    const struct maze_drawing *drawing = maze->drawing;
    size_t patches = 0, numbers = 0;
    double number;

    if (hints->use != MAZE_TO_SOLVE || hints->cost_count + hints->wall_count > 0 ||
        drawing->has_legend || maze_is_thin(drawing))
        return;
    for (unsigned symbol = ' '; symbol < MAZE_SYMBOLS; symbol++) {
        if (drawing->counts[symbol] < PATCH_SQUARES_MIN ||
            !(symbol == drawing->floor || is_unexplained(maze, symbol) ||
              is_odd_trail(maze, symbol)))
            continue;
        patches++;
        numbers += number_parse_real(drawing->sheet.names[symbol], &number);
    }
    if (patches >= 2)
        maze_doubt(maze, "it looks like terrain, but every square costs 1 (--cost %s)",
                   numbers >= 2 ? "numbers" : "SYMBOL=N");
}

/* A mark in a maze of underscores stands where the wall below its cell would be. */
static void doubt_hidden_walls(struct maze *maze)
{
    const struct maze_drawing *drawing = maze->drawing;

    if (drawing->layout != MAZE_UNDERSCORE || drawing->pitch.col != 2)
        return;
    for (unsigned symbol = 0; symbol < MAZE_SYMBOLS; symbol++) {
        struct maze_point point = {0};

        if (drawing->roles[symbol] == MAZE_IS_END &&
            maze_find_symbol(drawing, (uint8_t)symbol, &point) && point.col % 2 == 1 &&
            point.row > 0 && point.row + 1 < drawing->area.rows)
            maze_doubt(maze, "took '%.*s' to have no wall below it (--from ROW,COL needs no mark)",
                       SPAN_ARGS(drawing->sheet.names[symbol]));
    }
}

static size_t written_width(const struct maze_drawing *drawing, size_t row)
{
    const struct maze_area area = drawing->area;
    const struct maze_area text = maze_trim_area(
        &drawing->sheet, (struct maze_area){area.top + row, area.left, 1, area.cols});

    return text.left + text.cols - area.left;
}

/* Where spaces are the floor, an editor may have trimmed them; but not from the bottom wall of
 * a maze whose rows are all full, bar that one and two with doors. */
static void doubt_short_rows(struct maze *maze, const struct maze_hints *hints)
{
    const struct maze_drawing *drawing = maze->drawing;
    const struct maze_area area = drawing->area;
    const size_t line = maze->line + area.top, last = area.rows - 1;
    size_t full_rows = 0;

    for (size_t row = 0; row < area.rows; row++) {
        full_rows += written_width(drawing, row) == area.cols;
        if (drawing->floor != ' ' &&
            maze_row_within(&drawing->sheet, area, area.top + row).len < area.cols) {
            maze_doubt(maze, "line %zu is short, so took what it lacks for floor", line + row);
            return;
        }
    }
    if (area.rows >= 3 && full_rows + 3 >= area.rows && full_rows * 2 >= area.rows &&
        written_width(drawing, last) + (drawing->layout == MAZE_UNDERSCORE) < area.cols &&
        maze_row_within(&drawing->sheet, area, area.top + last).len < area.cols)
        maze_doubt(maze, "its last row, line %zu, is short, so the file may be cut short",
                   line + last);
    else if (hints->use == MAZE_TO_SOLVE && !drawing->has_legend)
        maze_doubt_bottom(maze);
}

void maze_doubt_drawing(struct maze *maze, const struct maze_hints *hints)
{
    if (hints->use == MAZE_TO_SOLVE)
        maze_doubt_ends(maze);
    doubt_hidden_walls(maze);
    doubt_other_symbols(maze, hints);
    doubt_trail(maze, hints);
    doubt_terrain(maze, hints);
    doubt_short_rows(maze, hints);
}
