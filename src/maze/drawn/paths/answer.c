#include "maze/drawn/paths/answer.h"

#include "maze/drawn/area.h"
#include "maze/drawn/paths/trail.h"
#include "maze/ends/marks.h"

/* The puzzle's symbol for one of the answer's, or MAZE_NO_SYMBOL if it does not use it. */
static int symbol_in_puzzle(const struct maze_drawing *answer, const struct maze_drawing *puzzle,
                            unsigned symbol)
{
    if (puzzle == NULL || (answer->counts[symbol] == 0 && symbol != ' '))
        return MAZE_NO_SYMBOL;

    const int own = maze_symbol_named(&puzzle->sheet, answer->sheet.names[symbol]);
    return own != MAZE_NO_SYMBOL && (puzzle->counts[own] > 0 || own == ' ') ? own : MAZE_NO_SYMBOL;
}

static bool has_same_size(const struct maze_drawing *answer, const struct maze_drawing *puzzle)
{
    return answer->area.rows == puzzle->area.rows && answer->area.cols == puzzle->area.cols;
}

/* Whether it uses the puzzle's commonest wall; or if there are no walls, any of its symbols. */
static bool shares_symbols(const struct maze_drawing *answer, const struct maze_drawing *puzzle)
{
    size_t most = 0, known = 0, written = 0;
    int wall = MAZE_NO_SYMBOL;

    for (int symbol = 0; symbol < MAZE_SYMBOLS; symbol++) {
        if (puzzle->roles[symbol] == MAZE_IS_WALL && puzzle->counts[symbol] > most) {
            most = puzzle->counts[symbol];
            wall = symbol;
        }
    }
    for (unsigned symbol = ' '; symbol < MAZE_SYMBOLS; symbol++) {
        const int own = symbol_in_puzzle(answer, puzzle, symbol);

        if (own != MAZE_NO_SYMBOL && own == wall)
            return true;
        written += symbol != ' ' ? answer->counts[symbol] : 0;
        known += symbol != ' ' && own != MAZE_NO_SYMBOL ? answer->counts[symbol] : 0;
    }
    return wall == MAZE_NO_SYMBOL && (known > 0 || written == 0);
}

bool maze_read_like_puzzle(struct maze *maze, const struct maze *puzzle)
{
    struct maze_drawing *answer = maze->drawing;
    const struct maze_drawing *model = puzzle->drawing;

    if (model == NULL || !shares_symbols(answer, model))
        return false;
    /* A path along the edge may have hidden the border. */
    if (!has_same_size(answer, model) && maze_is_thin(model))
        answer->area = maze_trim_area(&answer->sheet, answer->area);
    if (!has_same_size(answer, model) && answer->sheet.count == model->sheet.count &&
        answer->sheet.width == model->sheet.width)
        answer->area = model->area;
    maze_count_symbols(&answer->sheet, answer->area, answer->counts);
    if (!has_same_size(answer, model))
        return false;
    answer->layout = model->layout;
    answer->pitch = model->pitch;
    for (unsigned symbol = 0; symbol < MAZE_SYMBOLS; symbol++) {
        const int own = symbol_in_puzzle(answer, model, symbol);

        if (own != MAZE_NO_SYMBOL &&
            (model->roles[own] == MAZE_IS_WALL || model->roles[own] == MAZE_IS_END))
            answer->roles[symbol] = model->roles[own];
    }
    answer->follows_puzzle = true;
    return true;
}

/* What a symbol of the answer shows, where the puzzle has `original`. */
static enum maze_square square_for(const struct maze_drawing *answer,
                                   const struct maze_drawing *puzzle, uint8_t symbol, int own,
                                   uint8_t original)
{
    const enum maze_role role = answer->roles[symbol];

    if (role == MAZE_IS_END || (symbol == '_' && answer->layout == MAZE_UNDERSCORE))
        return MAZE_FLOOR;
    if (symbol == ' ' || (role == MAZE_IS_WALL && !maze_is_thin(answer)))
        return MAZE_WALL;
    if (!answer->follows_puzzle)
        return symbol == answer->floor && !maze_is_path_mark(answer, symbol) &&
                       maze_symbol_looks(answer, symbol) < MAZE_LOOKS_HEAVY
                   ? MAZE_WALL
               : maze_may_be_mark(answer, symbol) && !maze_is_path_symbol(answer, symbol)
                   ? MAZE_FLOOR
                   : MAZE_PATH;
    if (own != MAZE_NO_SYMBOL && puzzle->roles[own] == MAZE_IS_TRAIL)
        return MAZE_PATH;
    return own == original || own == puzzle->floor ? MAZE_WALL : MAZE_PATH;
}

/* A trace is drawn beside a path of ours. Alone, its dots are the path. */
static int find_trace_symbol(const struct maze_drawing *answer, const struct maze_drawing *puzzle)
{
    const bool has_new_dots = puzzle != NULL && answer->counts['.'] > 0 && puzzle->counts['.'] == 0;
    const int symbol = has_new_dots ? '.' : maze_trace_symbol(answer);
    bool has_path = false;

    for (unsigned other = 0; other < MAZE_SYMBOLS; other++)
        has_path |= answer->counts[other] > 0 &&
                    maze_glyph_in(answer->sheet.codes[other], "o*ｏ＊") &&
                    symbol_in_puzzle(answer, puzzle, other) == MAZE_NO_SYMBOL;
    return has_path ? symbol : MAZE_NO_SYMBOL;
}

bool maze_find_answer(struct maze *maze, const struct maze *puzzle, struct error *err)
{
    const struct maze_drawing *answer = maze->drawing;
    const struct maze_drawing *model = answer->follows_puzzle ? puzzle->drawing : NULL;
    const int trace = find_trace_symbol(answer, model);
    int owns[MAZE_SYMBOLS];

    if (!maze_begin_trail(maze, err))
        return false;
    for (unsigned symbol = 0; symbol < MAZE_SYMBOLS; symbol++)
        owns[symbol] = symbol_in_puzzle(answer, model, symbol);
    for (struct maze_point point = {0}; point.row < answer->area.rows; point.row++) {
        for (point.col = 0; point.col < answer->area.cols; point.col++) {
            const uint8_t symbol = maze_symbol(answer, point);
            enum maze_square square = square_for(answer, model, symbol, owns[symbol],
                                                 model != NULL ? maze_symbol(model, point) : ' ');

            if (square == MAZE_WALL || (square == MAZE_PATH && !maze_is_in_a_cell(answer, point)))
                continue;
            if (square == MAZE_PATH && symbol == trace) {
                square = MAZE_TRIED;
                maze->has_trace = true;
            }
            if (square > maze_get(&maze->trail, maze_place_of(maze, point)) &&
                (symbol != '_' || maze_is_in_a_cell(answer, point)))
                maze_set(&maze->trail, maze_place_of(maze, point), square);
        }
    }
    return true;
}
