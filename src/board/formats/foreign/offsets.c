/* The openings of the Gomocup tournament, "0,0, 1,-1, 3,2"; see tesuji-games(5). */
#include "base/number.h"
#include "board/formats/format.h"
#include "board/games/game.h"

static bool parse_pair(struct span word, int64_t *right, int64_t *down)
{
    struct span first, second, rest;

    span_split(word, ',', &first, &second);
    span_split(second, ',', &second, &rest);
    return rest.len == 0 && number_parse_int(first, right) && number_parse_int(second, down);
}

/* Without the comma after each pair, the numbers would more likely count from a corner. */
static bool starts(struct span line, const struct hints *given)
{
    struct span first, second;
    int64_t right, down;

    (void)given;
    return span_next_word(&line, &first) && first.text[first.len - 1] == ',' &&
           parse_pair(first, &right, &down) && span_next_word(&line, &second);
}

static bool parse_square(const struct board_position *position, struct span word, int *square,
                         struct error *err)
{
    const int row = position->height / 2, column = position->width / 2;
    int64_t right, down;

    if (!parse_pair(word, &right, &down))
        return error_set(err, "'%.*s' is not DX,DY", SPAN_ARGS(word));
    if (right < -column || right >= position->width - column || down < -row ||
        down >= position->height - row)
        return error_set(
            err, "'%.*s' from the centre is off the %dx%d board; see --size of board-convert",
            SPAN_ARGS(word), position->width, position->height);
    *square = square_at(row + (int)down, column + (int)right);
    return true;
}

static bool read_line(struct board_import *import, struct span line)
{
    const struct board_variant given = import->given->variant;
    const bool fits = board_games_have(board_format_offsets.games, given.game);
    struct span word;
    int square;

    if (!board_import_begin(import, fits ? given : board_variant_of(&board_game_gomoku), 0, 0))
        return false;
    while (span_next_word(&line, &word)) {
        if (!parse_square(&import->record->position, word, &square, import->err))
            return board_import_fail_at_move(import);
        if (!board_import_move(import, square))
            return false;
    }
    return true;
}

const struct board_format board_format_offsets = {
    .name = "offsets",
    .starts = starts,
    .read_line = read_line,
    .games = BOARD_GAMES(&board_game_ttt, BOARD_GOMOKU_GAMES),
};
