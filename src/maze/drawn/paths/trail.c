#include "maze/drawn/paths/trail.h"

#include "maze/solve/dijkstra.h"

enum { TRIALS_MAX = 6 }; /* Each takes a search. */

/* Symbols that may together draw a path. */
struct trial {
    bool symbols[MAZE_SYMBOLS];
    uint8_t first;
    bool ours;
    size_t squares; /* That they cover. */
};

/* In a maze of underscores, a path cannot be drawn on the cells that have a wall below them. */
static void open_hidden_cells(struct maze *maze)
{
    const struct maze_point extent = maze_extent(&maze->grid);

    for (size_t row = 0; row < extent.row; row++) {
        for (size_t col = 0; col < extent.col; col++) {
            const size_t at = maze_cell_at(&maze->grid, row, col);

            if (maze_symbol_of_place(maze, at) == '_')
                maze_set(&maze->trail, at, MAZE_FLOOR);
        }
    }
}

bool maze_begin_trail(struct maze *maze, struct error *err)
{
    struct maze_grid *trail = &maze->trail;

    maze_grid_free(trail);
    if (!maze_grid_init(trail, maze->grid.rows, maze->grid.cols, maze->grid.step, err))
        return false;
    if (maze->drawing->layout == MAZE_UNDERSCORE)
        open_hidden_cells(maze);
    maze_set(trail, maze->ends.start, MAZE_FLOOR);
    for (size_t i = 0; i < maze->ends.goals.count; i++)
        maze_set(trail, maze->ends.goals.at[i], MAZE_FLOOR);
    return true;
}

static bool lay_trail(struct maze *maze, struct trial *trial, struct error *err)
{
    const struct maze_drawing *drawing = maze->drawing;
    struct maze_grid *trail = &maze->trail;

    if (!maze_begin_trail(maze, err))
        return false;
    for (unsigned symbol = 0; symbol < MAZE_SYMBOLS; symbol++) {
        const bool is_end = drawing->roles[symbol] == MAZE_IS_END;

        if (!trial->symbols[symbol] && !is_end)
            continue;
        for (struct maze_point point = {0}; maze_find_symbol(drawing, (uint8_t)symbol, &point);
             point.col++) {
            const size_t at = maze_place_of(maze, point);

            if (is_end && !maze_is_open(trail, at)) {
                maze_set(trail, at, MAZE_FLOOR);
            } else if (!is_end && maze_is_in_a_cell(drawing, point) &&
                       maze_get(trail, at) != MAZE_PATH) {
                maze_set(trail, at, MAZE_PATH);
                trial->squares++;
            }
        }
    }
    return true;
}

static enum maze_outcome follow(struct maze *maze, const struct maze_ends *ends)
{
    struct maze_dijkstra search = {&maze->grid, ends, false, .allowed = &maze->trail};
    const enum maze_outcome outcome = maze_dijkstra(&search, &maze->drawn);

    search.diagonal = true;
    return outcome == MAZE_NO_PATH ? maze_dijkstra(&search, &maze->drawn) : outcome;
}

static size_t count_drawn_on_path(const struct maze *maze)
{
    size_t at = maze->drawn.start, count = maze_get(&maze->trail, at) == MAZE_PATH;

    for (size_t i = 0; i < maze->drawn.count; i++) {
        at = maze_move(&maze->grid, at, maze_path_move(&maze->drawn, i));
        count += maze_get(&maze->trail, at) == MAZE_PATH;
    }
    return count;
}

static size_t count_neighbours(const struct maze *maze, size_t at, unsigned turn)
{
    size_t count = 0;

    for (unsigned direction = 0; direction < MAZE_DIRECTIONS; direction += turn)
        count += maze_can_move(&maze->grid, at, direction) &&
                 maze_is_open(&maze->trail, maze_move(&maze->grid, at, direction));
    return count;
}

/* Follows a path of ours that was drawn between other ends, from tip to tip. */
static enum maze_outcome follow_between_tips(struct maze *maze, unsigned turn)
{
    const struct maze_point extent = maze_extent(&maze->grid);
    size_t tips[2], count = 0;

    for (size_t row = 0; row < extent.row; row++) {
        for (size_t col = 0; col < extent.col; col++) {
            const size_t at = maze_cell_at(&maze->grid, row, col);

            if (!maze_is_open(&maze->trail, at) || count_neighbours(maze, at, turn) != 1)
                continue;
            if (count == 2)
                return MAZE_NO_PATH;
            tips[count++] = at;
        }
    }
    if (count < 2)
        return MAZE_NO_PATH;

    const bool swap = tips[1] == maze->ends.start || tips[0] == maze->ends.goals.at[0];
    return follow(maze, &(struct maze_ends){tips[swap], {&tips[!swap], 1, 1}});
}

static void take_ends_from_trail(struct maze *maze)
{
    const size_t start = maze->drawn.start, goal = maze_path_end(&maze->drawn, &maze->grid);
    const bool no_start = maze->start_source == MAZE_FROM_CORNER;
    const bool no_goal = maze->goal_source == MAZE_FROM_CORNER;

    if (no_start && (no_goal || goal == maze->ends.goals.at[0])) {
        maze->ends.start = start;
        maze->start_source = MAZE_FROM_TRAIL;
    }
    if (no_goal && start == maze->ends.start) {
        maze->ends.goals.at[0] = goal;
        maze->goal_source = MAZE_FROM_TRAIL;
    }
}

/* Floor that happens to join the ends covers far more than the way between them. Someone else's
 * path may be twice as long as that, and leaves a quarter as much plain floor. */
static bool is_thin_enough(const struct maze *maze, const struct trial *trial, size_t on_path)
{
    const uint8_t floor = maze->drawing->floor;

    if (on_path == trial->squares)
        return on_path > 0 && (trial->ours || maze->drawing->counts[floor] > 0);
    if (trial->symbols[floor] || trial->first == '.')
        return false;
    if (trial->ours)
        return maze->drawing->counts[floor] > trial->squares || floor == '0' || floor == '1' ||
               maze_glyph_weight(maze->drawing->sheet.codes[floor]) <= MAZE_LOOKS_LIGHT;
    return on_path > 0 && trial->squares <= 2 * on_path + 2 &&
           maze->drawing->counts[floor] * 4 > trial->squares;
}

static bool try_trail(struct maze *maze, struct trial *trial, struct error *err)
{
    if (!lay_trail(maze, trial, err))
        return false;

    enum maze_outcome outcome = follow(maze, &maze->ends);
    size_t on_path = outcome == MAZE_FOUND ? count_drawn_on_path(maze) : 0;
    bool found = outcome == MAZE_FOUND && is_thin_enough(maze, trial, on_path);

    const bool may_stray = trial->ours &&
                           (trial->first != '*' || maze->drawing->roles['o'] == MAZE_IS_WALL) &&
                           trial->squares >= 2 && !trial->symbols[maze->drawing->floor];
    for (unsigned turn = 2; turn > 0 && may_stray && !found && outcome != MAZE_FAILED; turn--) {
        outcome = follow_between_tips(maze, turn);
        on_path = outcome == MAZE_FOUND ? count_drawn_on_path(maze) : 0;
        found = on_path == trial->squares;
    }
    if (outcome == MAZE_FAILED)
        return error_no_memory(err);
    if (!found)
        return true;

    maze->has_trail = true;
    maze->trail_is_exact = on_path == trial->squares;
    take_ends_from_trail(maze);
    for (unsigned symbol = 0; symbol < MAZE_SYMBOLS; symbol++)
        if (trial->symbols[symbol])
            maze->drawing->roles[symbol] = MAZE_IS_TRAIL;
    if (trial->symbols[maze->drawing->floor])
        maze->drawing->floor = ' ';
    return true;
}

bool maze_is_path_symbol(const struct maze_drawing *drawing, unsigned symbol)
{
    const uint32_t code = drawing->sheet.codes[symbol];
    unsigned direction;

    return maze_glyph_in(code, "oO*+.xXpP@ｏ＊＋·•∙●○◦×🟩🟢🟥🔴🟡👣") ||
           maze_glyph_is_arrow(code, &direction) || maze_glyph_is_box(code) ||
           span_is_any_case(drawing->sheet.names[symbol], "path");
}

/* Our own marks come first, with `*` before `o`, and then the commonest. */
static bool next_trial(const struct maze *maze, const struct maze_hints *hints,
                       bool tried[MAZE_SYMBOLS], struct trial *trial)
{
    size_t best = 0;
    unsigned direction;

    *trial = (struct trial){0};
    for (unsigned symbol = ' ' + 1; symbol < MAZE_SYMBOLS; symbol++) {
        const enum maze_role role = maze->drawing->roles[symbol];

        if (tried[symbol] || maze->drawing->counts[symbol] == 0 || role == MAZE_IS_WALL ||
            role == MAZE_IS_END || maze->drawing->has_cost[symbol])
            continue;
        const bool ours = maze_is_our_mark(maze->drawing, hints, symbol);
        const size_t merit = ours                             ? SIZE_MAX - symbol
                             : symbol == maze->drawing->floor ? 0
                                                              : maze->drawing->counts[symbol];
        if (merit > best) {
            best = merit;
            *trial = (struct trial){.first = (uint8_t)symbol, .ours = ours};
        }
    }
    tried[trial->first] = trial->symbols[trial->first] = true;
    if (maze_glyph_is_arrow(maze->drawing->sheet.codes[trial->first], &direction))
        for (unsigned symbol = 0; symbol < MAZE_SYMBOLS; symbol++)
            if (maze->drawing->counts[symbol] > 0 &&
                maze->drawing->roles[symbol] == MAZE_IS_FLOOR &&
                maze_glyph_is_arrow(maze->drawing->sheet.codes[symbol], &direction))
                tried[symbol] = trial->symbols[symbol] = true;
    return best > 0;
}

bool maze_find_trail(struct maze *maze, const struct maze_hints *hints, struct error *err)
{
    bool tried[MAZE_SYMBOLS] = {false};
    struct trial trial;

    maze->has_trail = false;
    for (size_t i = 0; i < TRIALS_MAX && !maze->has_trail && next_trial(maze, hints, tried, &trial);
         i++)
        if (!try_trail(maze, &trial, err))
            return false;
    if (!maze->has_trail)
        maze_grid_free(&maze->trail);
    return true;
}
