#include "maze/drawn/parse.h"

#include <stdio.h>

#include "maze/drawn/area.h"
#include "maze/drawn/blocks.h"
#include "maze/drawn/thin.h"
#include "maze/drawn/trail.h"
#include "maze/ends/ends.h"
#include "maze/ends/marks.h"

/* What short rows lack is floor, so a little text could ask for a huge grid. */
enum { SQUARES_PER_BYTE_MAX = 64, SQUARES_UNQUESTIONED = 1 << 22 };

static bool take_wall(struct maze *maze, struct span name)
{
    const int symbol = maze_symbol_named(&maze->drawing->sheet, name);

    if (symbol == MAZE_NO_SYMBOL)
        return false;
    maze->drawing->roles[symbol] = MAZE_IS_WALL;
    return maze->drawing->counts[symbol] > 0;
}

bool maze_take_given_walls(struct maze *maze, const struct maze_hints *hints, struct error *err)
{
    bool present = false;

    for (size_t i = 0; i < hints->wall_count; i++) {
        struct span rest = span_of(hints->walls[i]);
        struct maze_glyph glyph;

        if (maze->drawing->layout == MAZE_FIELDS)
            present |= take_wall(maze, rest);
        else
            while (maze_next_glyph(&rest, &glyph))
                present |= take_wall(maze, glyph.text);
    }
    if (!present && hints->walls[0][0] != '\0')
        maze_doubt(maze, "'%s' is not in the maze (--walls)", hints->walls[0]);
    return maze->drawing->roles[' '] != MAZE_IS_WALL || !maze_is_thin(maze->drawing) ||
           error_set(err, "--walls: a blank cannot be a thin wall");
}

static void choose_floor(struct maze *maze, const struct maze_hints *hints)
{
    size_t best = 0;

    maze->drawing->floor = ' ';
    for (unsigned symbol = ' '; symbol < MAZE_SYMBOLS; symbol++) {
        if (maze->drawing->counts[symbol] == 0 || maze->drawing->roles[symbol] != MAZE_IS_FLOOR ||
            maze_may_be_mark(maze, symbol))
            continue;

        const bool light =
            maze_glyph_weight(maze->drawing->sheet.codes[symbol]) <= MAZE_LOOKS_LIGHT;
        const size_t merit = maze_is_our_mark(maze->drawing, hints, symbol)
                                 ? 1U + light
                                 : maze->drawing->counts[symbol] * (symbol == ' ' ? 12
                                                                    : light       ? 6
                                                                                  : 3);
        if (merit > best) {
            best = merit;
            maze->drawing->floor = (uint8_t)symbol;
        }
    }
}

/* Lists the names of the symbols that pass `test`, each in quotes. Returns whether there are any.
 */
static bool list_symbols(const struct maze *maze, bool (*test)(const struct maze *, unsigned),
                         char *list, size_t size)
{
    size_t len = 0;

    for (unsigned symbol = ' ' + 1; symbol < MAZE_SYMBOLS && len + 16 < size; symbol++)
        if (maze->drawing->counts[symbol] > 0 && test(maze, symbol))
            len += (size_t)snprintf(list + len, size - len, "%s'%.*s'", len > 0 ? " " : "",
                                    (int)MIN(maze->drawing->sheet.names[symbol].len, 12),
                                    maze->drawing->sheet.names[symbol].text);
    return len > 0;
}

static bool is_undecided(const struct maze *maze, unsigned symbol)
{
    return maze->drawing->roles[symbol] == MAZE_IS_WALL_OR_TRAIL;
}

static bool stands_in_a_wall(const struct maze *maze, uint8_t symbol)
{
    for (struct maze_point point = {0}; maze_find_symbol(maze->drawing, symbol, &point);
         point.col++)
        if (point.col % maze->drawing->pitch.col == 0
                ? point.row % maze->drawing->pitch.row != 0 || maze->drawing->pitch.row == 1
                : point.row % maze->drawing->pitch.row == 0)
            return true;
    return false;
}

/* Marks that the options overrode are not drawn over. */
static void keep_overridden_marks(struct maze *maze)
{
    if (maze->drawing->has_legend ||
        (maze->start_source != MAZE_FROM_OPTION && maze->goal_source != MAZE_FROM_OPTION))
        return;
    for (unsigned symbol = 0; symbol < MAZE_SYMBOLS; symbol++)
        if (maze->drawing->roles[symbol] == MAZE_IS_FLOOR && symbol != maze->drawing->floor &&
            symbol != 'o' && maze_may_be_mark(maze, symbol))
            maze->drawing->roles[symbol] = MAZE_IS_END;
}

/* What lies within a cell makes no difference, unless it may be a mark. */
static bool is_unexplained(const struct maze *maze, unsigned symbol)
{
    if (maze->drawing->roles[symbol] != MAZE_IS_FLOOR || symbol == maze->drawing->floor)
        return false;
    if (maze_may_be_mark(maze, symbol))
        return true;
    if (maze_glyph_in(maze->drawing->sheet.codes[symbol], maze->has_trail ? ".·:．" : ".·"))
        return false;
    return !maze_is_thin(maze->drawing) || stands_in_a_wall(maze, (uint8_t)symbol);
}

static bool build(struct maze *maze, struct error *err)
{
    return maze_is_thin(maze->drawing) ? maze_build_thin(maze, err) : maze_build_blocks(maze, err);
}

/* A symbol that looks like a wall is a trail if it joins the ends, and else is a wall. */
static bool decide_walls(struct maze *maze, const struct maze_hints *hints, struct error *err)
{
    const size_t doubts = strlen(maze->doubts);
    const uint8_t floor = maze->drawing->floor;
    char list[64];

    if (!build(maze, err) || !maze_find_ends(maze, hints, err) ||
        !maze_find_trail(maze, hints, err))
        return false;
    maze->start_source = maze->goal_source = MAZE_FROM_CORNER;
    maze->doubts[doubts] = '\0';
    maze->drawing->floor = floor;
    if (list_symbols(maze, is_undecided, list, sizeof list))
        maze_doubt(maze, "took %s for wall too (--walls)", list);
    for (unsigned symbol = 0; symbol < MAZE_SYMBOLS; symbol++)
        if (maze->drawing->roles[symbol] != MAZE_IS_WALL)
            maze->drawing->roles[symbol] =
                is_undecided(maze, symbol) ? MAZE_IS_WALL : MAZE_IS_FLOOR;
    return true;
}

/* A mark in a maze of underscores stands where the wall below its cell would be. */
static void doubt_hidden_walls(struct maze *maze)
{
    for (unsigned symbol = 0; symbol < MAZE_SYMBOLS; symbol++) {
        struct maze_point point = {0};

        if (maze->drawing->roles[symbol] == MAZE_IS_END &&
            maze_find_symbol(maze->drawing, (uint8_t)symbol, &point) &&
            maze->drawing->pitch.col == 2 && point.col % 2 == 1 && point.row > 0 &&
            point.row + 1 < maze->drawing->area.rows)
            maze_doubt(maze, "took '%.*s' to have no wall below it (--from ROW,COL needs no mark)",
                       SPAN_ARGS(maze->drawing->sheet.names[symbol]));
    }
}

bool maze_complete(struct maze *maze, const struct maze_hints *hints, struct error *err)
{
    char list[64];

    choose_floor(maze, hints);
    if (list_symbols(maze, is_undecided, list, sizeof list) && !decide_walls(maze, hints, err))
        return false;
    if (!build(maze, err))
        return false;
    if (hints->use == MAZE_TO_QUERY)
        return true;
    if (!maze_find_ends(maze, hints, err))
        return false;
    keep_overridden_marks(maze);
    if (!maze_find_trail(maze, hints, err))
        return false;
    if (hints->use == MAZE_TO_SOLVE)
        maze_doubt_ends(maze);
    if (maze->drawing->layout == MAZE_UNDERSCORE)
        doubt_hidden_walls(maze);
    if (hints->wall_count == 0 && !maze->drawing->has_legend &&
        list_symbols(maze, is_unexplained, list, sizeof list))
        maze_doubt(maze, "took %s for floor (--walls, --from, --to)", list);
    return true;
}

/* Where blanks are not the floor, a short row is more likely a slip. */
static void doubt_short_rows(struct maze *maze)
{
    const struct maze_area area = maze->drawing->area;

    for (size_t y = area.top; y < area.top + area.rows && maze->drawing->floor != ' '; y++) {
        if (maze_row_within(&maze->drawing->sheet, area, y).len < area.cols) {
            maze_doubt(maze, "line %zu is short, so took what it lacks for floor", maze->line + y);
            return;
        }
    }
}

/* A tab may stand for any number of squares. */
static bool refuse_tabs(const struct maze *maze, struct error *err)
{
    if (maze->drawing->sheet.storage == NULL || maze->drawing->sheet.cut.kind == MAZE_CUT_FIELDS)
        return true;
    for (size_t y = maze->drawing->area.top; y < maze->drawing->area.top + maze->drawing->area.rows;
         y++) {
        struct maze_cursor cursor =
            maze_cursor_on(maze->drawing->lines[y], maze->drawing->sheet.cut);
        struct span square;

        if (!span_has(maze->drawing->lines[y], '\t'))
            continue;
        for (size_t x = 0; x < maze->drawing->area.left + maze->drawing->area.cols &&
                           maze_next_square(&cursor, &square);
             x++)
            if (x >= maze->drawing->area.left && square.text[0] == '\t' &&
                span_trim(cursor.rest).len > 0)
                return error_at(err, maze->line + y,
                                "a tab within a row; expand(1) makes it blanks");
    }
    return true;
}

bool maze_parse_rows(struct maze *maze, const struct span *lines, size_t count,
                     const struct maze_hints *hints, struct error *err)
{
    const struct maze_cut cut = maze_choose_cut(lines, count, hints->unit);
    static const char *const forms[] = {"block", "fields", "posts", "box", "underscore"};
    bool unsure;

    if (!maze_add_drawing(maze, err))
        return false;
    maze->drawing->lines = lines;
    if (!maze_sheet_from_lines(&maze->drawing->sheet, maze->drawing->lines, count, cut, err) ||
        !maze_size_allowed(count, maze->drawing->sheet.width, err))
        return false;
    if (count * maze->drawing->sheet.width >
        SQUARES_UNQUESTIONED + SQUARES_PER_BYTE_MAX * maze->text.len)
        return error_set(err, "no maze: nearly all its rows are far shorter than the longest");
    maze->drawing->layout = cut.kind == MAZE_CUT_FIELDS ? MAZE_FIELDS : MAZE_CHARS;
    maze->drawing->area = maze_find_area(&maze->drawing->sheet, maze->drawing->counts, &unsure);
    if (maze->drawing->area.cols == 0)
        return error_set(err, "no maze: its rows are empty");
    if (!refuse_tabs(maze, err))
        return false;

    const bool thin = maze->drawing->layout == MAZE_CHARS && hints->unit != MAZE_IN_CHARS &&
                      maze_recognize_thin(maze);
    maze->form = forms[maze->drawing->layout];
    if (!thin && hints->unit == MAZE_IN_CELLS)
        return error_set(err, "--unit cells: found no thin walls on a regular lattice");
    if (!thin && unsure)
        maze_doubt(maze, "it has no border, so took the blanks round it for floor");
    if (hints->wall_count > 0 ? !maze_take_given_walls(maze, hints, err)
                              : !thin && !maze_choose_walls(maze, err))
        return false;
    if (!maze_complete(maze, hints, err))
        return false;
    doubt_short_rows(maze);
    return true;
}
