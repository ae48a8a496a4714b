#include "maze/drawn/terrain.h"

#include <math.h>

#include "base/number.h"
#include "maze/text/words.h"

static const char numbers_word[] = "numbers";

/* INFINITY for a wall. */
static bool parse_number(struct span text, double *cost)
{
    if (maze_word_in(text, "inf -inf +inf infinity"))
        *cost = INFINITY;
    else if (!number_parse_real(text, cost))
        return false;
    if (*cost < 0)
        *cost = INFINITY;
    return true;
}

/* The symbol may itself be '='. */
static bool parse_rule(const char *text, struct span *symbol, double *cost)
{
    const char *equals = strrchr(text, '=');

    if (equals == NULL || equals == text || equals[1] == '-')
        return false;
    *symbol = (struct span){text, (size_t)(equals - text)};
    return parse_number(span_of(equals + 1), cost) && (*cost <= MAZE_COST_MAX || isinf(*cost));
}

bool maze_check_cost(const char *text, struct error *err)
{
    const char *equals = strrchr(text, '=');
    struct span symbol;
    double cost;

    if (strcmp(text, numbers_word) == 0 || parse_rule(text, &symbol, &cost))
        return true;
    if (equals == NULL || equals == text)
        return error_set(err, "'%s' is neither 'numbers' nor SYMBOL=N", text);
    if (!parse_number(span_of(equals + 1), &cost))
        return error_set(err, "'%s': the cost is not a number", text);
    if (equals[1] == '-')
        return error_set(err, "'%s': the cost is negative; it is 0 or more, or inf", text);
    return error_set(err, "'%s': the cost is too large to add up; the limit is %g", text,
                     MAZE_COST_MAX);
}

bool maze_wants_numbers(const struct maze_hints *hints)
{
    for (size_t i = 0; i < hints->cost_count; i++)
        if (strcmp(hints->costs[i], numbers_word) == 0)
            return true;
    return false;
}

/* The last rule that names it counts, and else its own number. */
static bool find_cost(const struct maze_hints *hints, struct span name, double *cost)
{
    struct span symbol;

    for (size_t i = hints->cost_count; i-- > 0;)
        if (parse_rule(hints->costs[i], &symbol, cost) && symbol.len == name.len &&
            memcmp(symbol.text, name.text, name.len) == 0)
            return true;
    return maze_wants_numbers(hints) && parse_number(name, cost);
}

void maze_find_costly_symbols(struct maze *maze, const struct maze_hints *hints)
{
    struct maze_drawing *drawing = maze->drawing;
    bool has_any = false;
    double cost;

    for (unsigned symbol = 0; symbol < MAZE_SYMBOLS && hints->cost_count > 0; symbol++) {
        if (drawing->counts[symbol] == 0 || !find_cost(hints, drawing->sheet.names[symbol], &cost))
            continue;
        has_any = drawing->has_cost[symbol] = true;
        drawing->roles[symbol] = isinf(cost) ? MAZE_IS_WALL : MAZE_IS_FLOOR;
    }
    if (hints->cost_count > 0 && !has_any)
        maze_doubt(maze, "no square has a cost, so each costs 1 (--cost)");
}

static bool set_cost(struct maze *maze, size_t at, double cost, struct error *err)
{
    if (isinf(cost))
        maze_set(&maze->grid, at, MAZE_WALL);
    else if (cost > MAZE_COST_MAX)
        return error_at(err, maze_line_of(maze, at), "a cost of %g is past the limit of %g", cost,
                        MAZE_COST_MAX);
    return isinf(cost) || maze_costs_set(&maze->costs, at, cost, err);
}

static bool is_given_wall(const struct maze_hints *hints, struct span name)
{
    for (size_t i = 0; i < hints->wall_count; i++)
        if (span_is(name, hints->walls[i]))
            return true;
    return false;
}

/* There may be more different numbers than symbols, so they are read from the text again. */
static bool read_fields(struct maze *maze, const struct maze_hints *hints, struct error *err)
{
    const struct maze_drawing *drawing = maze->drawing;
    const struct maze_area area = drawing->area;

    for (size_t row = 0; row < area.rows; row++) {
        struct maze_cursor cursor =
            maze_cursor_on(drawing->lines[area.top + row], drawing->sheet.cut);
        struct span field;

        for (size_t x = 0; x < area.left + area.cols && maze_next_square(&cursor, &field); x++) {
            double cost = INFINITY;

            if (x < area.left || !(is_given_wall(hints, field) || find_cost(hints, field, &cost)))
                continue;
            maze_set(&maze->grid, maze_at(&maze->grid, row, x - area.left), MAZE_FLOOR);
            if (!set_cost(maze, maze_at(&maze->grid, row, x - area.left), cost, err))
                return false;
        }
    }
    return true;
}

/* A cell costs what is written in it, which may be a number of several digits. */
static bool read_cell(struct maze *maze, const struct maze_hints *hints, struct maze_point cell,
                      struct error *err)
{
    const struct maze_drawing *drawing = maze->drawing;
    const struct maze_point pitch = drawing->pitch;
    const size_t at = maze_cell_at(&maze->grid, cell.row, cell.col);

    for (size_t y = 1; y < MAX(pitch.row, 2); y++) {
        char text[NUMBER_DIGITS_MAX];
        size_t len = 0;
        double cost;

        for (size_t x = 1; x < pitch.col; x++) {
            const uint8_t symbol = maze_symbol(
                drawing, (struct maze_point){cell.row * pitch.row + y, cell.col * pitch.col + x});

            if (symbol != ' ' && len < sizeof text)
                text[len++] = (char)symbol;
        }

        const struct span name = len > 1 ? (struct span){text, len}
                                         : drawing->sheet.names[len > 0 ? (uint8_t)text[0] : ' '];
        if (find_cost(hints, name, &cost) && !set_cost(maze, at, cost, err))
            return false;
    }
    return true;
}

static bool read_cells(struct maze *maze, const struct maze_hints *hints, struct error *err)
{
    const struct maze_point extent = maze_extent(&maze->grid);

    for (size_t row = 0; row < extent.row; row++)
        for (size_t col = 0; col < extent.col; col++)
            if (!read_cell(maze, hints, (struct maze_point){row, col}, err))
                return false;
    return true;
}

static bool read_symbols(struct maze *maze, const struct maze_hints *hints, struct error *err)
{
    const struct maze_drawing *drawing = maze->drawing;
    double costs[MAZE_SYMBOLS];
    uint8_t bytes[MAZE_SYMBOLS];
    bool are_bytes = true;

    for (unsigned symbol = 0; symbol < MAZE_SYMBOLS; symbol++) {
        if (!drawing->has_cost[symbol] || drawing->roles[symbol] == MAZE_IS_WALL ||
            !find_cost(hints, drawing->sheet.names[symbol], &costs[symbol]))
            costs[symbol] = 1;
        bytes[symbol] = (uint8_t)MIN(costs[symbol], UINT8_MAX);
        are_bytes &= bytes[symbol] == costs[symbol];
    }
    for (size_t y = 0; y < drawing->area.rows; y++) {
        const struct maze_row row =
            maze_row_within(&drawing->sheet, drawing->area, drawing->area.top + y);
        const size_t at = maze_at(&maze->grid, y, 0);
        uint8_t *row_costs = are_bytes ? maze->costs.bytes + at : NULL;

        for (size_t x = 0; are_bytes && x < row.len; x++)
            row_costs[x] = bytes[row.symbols[x]];
        for (size_t x = 0; !are_bytes && x < row.len; x++)
            if (!set_cost(maze, at + x, costs[row.symbols[x]], err))
                return false;
    }
    return true;
}

bool maze_read_costs(struct maze *maze, const struct maze_hints *hints, struct error *err)
{
    const struct maze_drawing *drawing = maze->drawing;

    if (hints->cost_count == 0)
        return true;
    if (!maze_costs_init(&maze->costs, &maze->grid, err))
        return false;
    if (maze_is_thin(drawing))
        return read_cells(maze, hints, err);
    return drawing->sheet.has_unnamed_numbers ? read_fields(maze, hints, err)
                                              : read_symbols(maze, hints, err);
}
