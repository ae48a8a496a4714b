/* A game as a line of columns, "4453" or "d d e c", where a column alone names a move. */
#include "board/formats/format.h"
#include "board/formats/move.h"
#include "board/games/game.h"

/* "1 2 3 4 5 6 7" or "a b c d e f g", as they stand above a grid. */
static bool is_labels(struct span line)
{
    const char first = line.text[0];
    struct span word;
    int count = 0;

    for (; span_next_word(&line, &word); count++)
        if (word.len != 1 || word.text[0] != first + count)
            return false;
    return count > 3 && (first == '0' || first == '1' || ascii_lower(first) == 'a');
}

/* "0 0 1 2 0 0 0" is a row of a table of numbers, since no column is 0. */
static bool has_lone_zero(struct span line)
{
    for (size_t i = 0; i < line.len; i++)
        if (line.text[i] == '0' && (i == 0 || !ascii_is_digit(line.text[i - 1])) &&
            (i + 1 == line.len ? i > 0 : !ascii_is_digit(line.text[i + 1])))
            return true;
    return false;
}

/* Only if the options name such a game. */
static bool starts(struct span line, const struct hints *given)
{
    const struct board_game *game = given->variant.game;
    bool has_digits = false, has_letters = false;

    if (game == NULL || game->square_in_column == NULL)
        return false;

    const int width = given->size.width > 0 ? given->size.width : game->usual_width;
    for (struct span rest = line; rest.len > 0; rest = span_after(rest, 1)) {
        const char c = ascii_lower(rest.text[0]);

        has_digits |= ascii_is_digit(c);
        has_letters |= ascii_is_letter(c);
        if (ascii_is_letter(c) ? c - 'a' >= width
                               : !ascii_is_digit(c) && !span_has(span_of(" \t,-"), c))
            return false;
    }
    return has_digits != has_letters && !is_labels(line) && !has_lone_zero(line);
}

/* Sets of problems follow the moves with a score, which must not pass for one more move. */
static bool check_one_list(struct board_import *import, struct span line)
{
    struct span moves, more;

    if (import->record->position.width > 9 || !span_next_word(&line, &moves) || moves.len == 1 ||
        span_has(moves, ',') || !span_next_word(&line, &more))
        return true;
    return error_at(import->err, import->line,
                    "'%.*s' follows the moves; write them all together or all apart",
                    SPAN_ARGS(more));
}

static bool read_line(struct board_import *import, struct span line)
{
    const struct hints *given = import->given;
    int move;

    if (!board_import_begin(import, given->variant, 0, 0) || !check_one_list(import, line))
        return false;
    import->record->position.turn = given->has_turn ? given->turn : SIDE_X;
    if (!board_import_set_up(import))
        return false;
    while (board_move_skip_separators(&line)) {
        if (!board_move_scan_next(&import->record->position, &line, &move, import->err))
            return board_import_fail_at_move(import);
        if (!board_import_move(import, move))
            return false;
    }
    import->is_lone_move = import->moves_read == 1;
    return true;
}

const struct board_format board_format_columns = {
    .name = "columns",
    .starts = starts,
    .read_line = read_line,
};
