#include "maze/drawn/parse.h"

#include "maze/drawn/area.h"
#include "maze/drawn/doubts.h"
#include "maze/drawn/paths/answer.h"
#include "maze/drawn/paths/trail.h"
#include "maze/drawn/terrain.h"
#include "maze/drawn/walls/thin.h"
#include "maze/drawn/walls/walls.h"
#include "maze/ends/ends.h"
#include "maze/ends/marks.h"
#include "maze/text/translate.h"

/* What short rows lack is floor, so a little text could ask for a huge grid. */
enum { SQUARES_PER_BYTE_MAX = 64, SQUARES_UNQUESTIONED = 1 << 22 };

/* The commonest symbol, with a space counting twice as much as a light one, and that twice as
 * much as any other. A path of ours is the floor only if nothing else is. */
static void choose_floor(struct maze_drawing *drawing, const struct maze_hints *hints)
{
    size_t best = 0;

    drawing->floor = ' ';
    for (unsigned symbol = ' '; symbol < MAZE_SYMBOLS; symbol++) {
        if (drawing->counts[symbol] == 0 || drawing->roles[symbol] != MAZE_IS_FLOOR ||
            maze_may_be_mark(drawing, symbol))
            continue;

        const bool is_light = maze_glyph_weight(drawing->sheet.codes[symbol]) <= MAZE_LOOKS_LIGHT;
        const size_t merit = maze_is_our_mark(drawing, hints, symbol)
                                 ? 1U + is_light
                                 : drawing->counts[symbol] << (2 + is_light + (symbol == ' '));
        if (merit > best) {
            best = merit;
            drawing->floor = (uint8_t)symbol;
        }
    }
}

static bool build_grid(struct maze *maze, struct error *err)
{
    const struct maze_drawing *drawing = maze->drawing;
    bool closed[MAZE_SYMBOLS];

    maze_grid_free(&maze->grid);
    if (maze_is_thin(drawing))
        return maze_build_thin(maze, err);
    for (unsigned symbol = 0; symbol < MAZE_SYMBOLS; symbol++)
        closed[symbol] = drawing->roles[symbol] == MAZE_IS_WALL;
    return maze_grid_from_sheet(&maze->grid, &drawing->sheet, drawing->area, drawing->counts,
                                closed, err);
}

static bool find_ends(struct maze *maze, const struct maze_hints *hints, struct error *err)
{
    if (maze_find_ends(maze, hints, err))
        return true;
    if (maze->doubts[0] != '\0')
        error_append(err, "; %s", maze->doubts);
    return false;
}

static bool is_undecided(const struct maze *maze, unsigned symbol)
{
    return maze->drawing->roles[symbol] == MAZE_IS_WALL_OR_TRAIL;
}

/* Cells that are filled in, as maze-gen draws those outside a mask, leave no doubt. */
static bool is_doubtful_wall(const struct maze *maze, unsigned symbol)
{
    const struct maze_drawing *drawing = maze->drawing;
    struct maze_point point = {0};

    return is_undecided(maze, symbol) &&
           !(maze_is_thin(drawing) && maze_find_symbol(drawing, (uint8_t)symbol, &point) &&
             maze_symbol(drawing, (struct maze_point){point.row, point.col + 1}) == symbol);
}

static bool is_end_given_on(const struct maze *maze, unsigned symbol)
{
    return maze_symbol_looks(maze->drawing, symbol) < MAZE_LOOKS_SOLID &&
           ((maze->start_source >= MAZE_FROM_FILE &&
             maze_symbol_of_place(maze, maze->ends.start) == symbol) ||
            (maze->goal_source >= MAZE_FROM_FILE &&
             maze_symbol_of_place(maze, maze->ends.goals.at[0]) == symbol));
}

/* A second symbol that looks like a wall is one, unless it joins the ends or an end lies on it. */
static bool decide_walls(struct maze *maze, const struct maze_hints *hints, struct error *err)
{
    struct maze_drawing *drawing = maze->drawing;
    const size_t doubts = strlen(maze->doubts);
    const uint8_t floor = drawing->floor;

    if (!build_grid(maze, err) || !find_ends(maze, hints, err) ||
        !maze_find_trail(maze, hints, err))
        return false;
    for (unsigned symbol = 0; symbol < MAZE_SYMBOLS; symbol++)
        if (is_undecided(maze, symbol) && is_end_given_on(maze, symbol))
            drawing->roles[symbol] = MAZE_IS_FLOOR;
    maze->start_source = maze->goal_source = MAZE_FROM_CORNER;
    maze->doubts[doubts] = '\0';
    drawing->floor = floor;

    const struct maze_symbol_list walls = maze_list_symbols(maze, is_doubtful_wall);
    if (walls.text[0] != '\0')
        maze_doubt(maze, "took %s for wall too (--walls)", walls.text);
    for (unsigned symbol = 0; symbol < MAZE_SYMBOLS; symbol++)
        if (drawing->roles[symbol] != MAZE_IS_WALL)
            drawing->roles[symbol] = is_undecided(maze, symbol) ? MAZE_IS_WALL : MAZE_IS_FLOOR;
    return true;
}

/* Marks that the options overrode are not drawn over. */
static void keep_overridden_marks(struct maze *maze)
{
    struct maze_drawing *drawing = maze->drawing;

    if (drawing->has_legend ||
        (maze->start_source != MAZE_FROM_OPTION && maze->goal_source != MAZE_FROM_OPTION))
        return;
    for (unsigned symbol = 0; symbol < MAZE_SYMBOLS; symbol++)
        if (drawing->roles[symbol] == MAZE_IS_FLOOR && symbol != drawing->floor && symbol != 'o' &&
            maze_may_be_mark(drawing, symbol))
            drawing->roles[symbol] = MAZE_IS_END;
}

bool maze_complete(struct maze *maze, const struct maze_hints *hints, struct error *err)
{
    choose_floor(maze->drawing, hints);
    if (maze_list_symbols(maze, is_undecided).text[0] != '\0' && !decide_walls(maze, hints, err))
        return false;
    if (!build_grid(maze, err) || !maze_read_costs(maze, hints, err))
        return false;
    if (hints->use == MAZE_TO_QUERY)
        return true;
    if (!find_ends(maze, hints, err))
        return false;
    if (hints->puzzle != NULL)
        return maze_find_answer(maze, hints->puzzle, err);
    keep_overridden_marks(maze);
    if (!maze_find_trail(maze, hints, err) || !maze_find_trace(maze, err))
        return false;
    maze_doubt_drawing(maze, hints);
    return true;
}

/* A tab may stand for any number of squares. */
static bool refuse_tabs(const struct maze *maze, struct error *err)
{
    const struct maze_drawing *drawing = maze->drawing;
    const struct maze_area area = drawing->area;

    if (drawing->sheet.storage == NULL || drawing->sheet.cut.kind == MAZE_CUT_FIELDS)
        return true;
    for (size_t y = area.top; y < area.top + area.rows; y++) {
        struct maze_cursor cursor = maze_cursor_on(drawing->lines[y], drawing->sheet.cut);
        struct span square;

        if (!span_has(cursor.rest, '\t'))
            continue;
        for (size_t x = 0; x < area.left + area.cols && maze_next_square(&cursor, &square); x++)
            if (x >= area.left && square.text[0] == '\t' && span_trim(cursor.rest).len > 0)
                return error_at(err, maze->line + y,
                                "a tab within a row; expand(1) makes it spaces");
    }
    return true;
}

static bool make_sheet(struct maze *maze, struct maze_rows rows, const struct maze_hints *hints,
                       struct error *err)
{
    struct maze_drawing *drawing = maze->drawing;
    const bool numeric = maze_wants_numbers(hints);
    struct maze_cut cut = rows.cut != NULL
                              ? *rows.cut
                              : maze_choose_cut(rows.lines, rows.count, hints->unit, numeric);

    cut.numeric = numeric;
    drawing->lines = rows.lines;
    drawing->layout = cut.kind == MAZE_CUT_FIELDS ? MAZE_FIELDS : MAZE_CHARS;
    if (!maze_sheet_from_lines(&drawing->sheet, rows.lines, rows.count, cut, err) ||
        !maze_size_allowed(rows.count, drawing->sheet.width, err))
        return false;
    return rows.count * drawing->sheet.width <=
               SQUARES_UNQUESTIONED + SQUARES_PER_BYTE_MAX * maze->text.len ||
           error_set(err, "no maze: nearly all its rows are far shorter than the longest");
}

/* Sets the layout and the roles of the walls. */
static bool find_walls(struct maze *maze, const struct maze_hints *hints, bool has_unsure_margin,
                       struct error *err)
{
    const bool is_thin = maze->drawing->layout == MAZE_CHARS && hints->unit != MAZE_IN_CHARS &&
                         maze_recognize_thin(maze);

    if (!is_thin && hints->unit == MAZE_IN_CELLS)
        return error_set(err, "--unit cells: found no thin walls on a regular lattice");
    if (!is_thin && has_unsure_margin)
        maze_doubt(maze, "it has no border, so took the spaces round it for floor");
    maze_find_costly_symbols(maze, hints);
    if (hints->wall_count > 0)
        return maze_take_given_walls(maze, hints, err);
    return is_thin || maze_choose_walls(maze, hints, err);
}

bool maze_parse_rows(struct maze *maze, struct maze_rows rows, const struct maze_hints *hints,
                     struct error *err)
{
    static const char *const forms[] = {"block", "fields", "posts", "box", "underscore"};
    bool has_unsure_margin = false;

    if ((maze->drawing == NULL && !maze_add_drawing(maze, err)) ||
        !make_sheet(maze, rows, hints, err))
        return false;

    struct maze_drawing *drawing = maze->drawing;
    const struct maze_sheet *sheet = &drawing->sheet;
    drawing->area = (struct maze_area){0, 0, sheet->count, sheet->width};
    if (rows.is_bare || (sheet->cut.numeric && sheet->cut.kind == MAZE_CUT_FIELDS))
        maze_count_symbols(sheet, drawing->area, drawing->counts);
    else
        drawing->area = maze_find_area(sheet, drawing->counts, &has_unsure_margin);
    if (drawing->area.cols == 0)
        return error_set(err, "no maze: its rows are empty");
    if (!refuse_tabs(maze, err))
        return false;
    if (!(hints->puzzle != NULL && maze_read_like_puzzle(maze, hints->puzzle)) &&
        !find_walls(maze, hints, has_unsure_margin, err))
        return false;
    maze->form = forms[drawing->layout];
    return maze_complete(maze, hints, err);
}
