#include "maze/drawn/paths/trail.h"

/* The writer takes the first of these that is not in use, so the last that is present is the
 * trace, if there is floor besides. */
int maze_trace_symbol(const struct maze_drawing *drawing)
{
    int trace = MAZE_NO_SYMBOL;
    unsigned last = 0, kinds = 0;

    for (int symbol = 0; symbol < MAZE_SYMBOLS; symbol++) {
        const unsigned rank = maze_glyph_rank(drawing->sheet.codes[symbol], ".．:：'");

        if (drawing->counts[symbol] == 0 || drawing->roles[symbol] != MAZE_IS_FLOOR ||
            maze_is_path_mark(drawing, (unsigned)symbol))
            continue;
        kinds++;
        if (rank > last) {
            last = rank;
            trace = symbol;
        }
    }
    return kinds >= 2 ? trace : MAZE_NO_SYMBOL;
}

struct neighbours {
    bool on_path, untried;
};

static void look_round(const struct maze *maze, size_t at, int trace, struct neighbours *seen)
{
    const struct maze_grid *grid = &maze->grid;

    for (unsigned direction = 0; direction < MAZE_DIRECTIONS; direction += 2) {
        const size_t next = maze_move(grid, at, direction);

        if (!maze_can_go_straight(grid, at, direction))
            continue;
        if (next == maze->ends.start ||
            (maze->has_trail && maze_get(&maze->trail, next) == MAZE_PATH))
            seen->on_path = true;
        else if (maze_symbol_of_place(maze, next) != trace)
            seen->untried = true;
    }
}

/* Dots may be pellets, too. A trace sets out from the path; with none, it has been everywhere that
 * the start leads to. */
bool maze_find_trace(struct maze *maze, struct error *err)
{
    const struct maze_drawing *drawing = maze->drawing;
    const int trace =
        drawing->has_legend && !maze->has_trail ? MAZE_NO_SYMBOL : maze_trace_symbol(drawing);
    struct neighbours seen = {false, false};
    struct maze_point point = {0};

    if (trace == MAZE_NO_SYMBOL || (drawing->has_legend && trace == '.') ||
        (trace == drawing->floor && drawing->counts[' '] == 0))
        return true;
    for (; (maze->has_trail ? !seen.on_path : !seen.untried) &&
           maze_find_symbol(drawing, (uint8_t)trace, &point);
         point.col++)
        look_round(maze, maze_place_of(maze, point), trace, &seen);
    maze->has_trace = seen.on_path && (maze->has_trail || !seen.untried);
    if (!maze->has_trace)
        return true;
    if (!maze->has_trail && !maze_begin_trail(maze, err))
        return false;
    for (point = (struct maze_point){0}; maze_find_symbol(drawing, (uint8_t)trace, &point);
         point.col++)
        if (maze_is_in_a_cell(drawing, point) &&
            !maze_is_open(&maze->trail, maze_place_of(maze, point)))
            maze_set(&maze->trail, maze_place_of(maze, point), MAZE_TRIED);
    return true;
}
