#include "board/protocols/gomocup.h"

#include <limits.h>

#include "base/number.h"

int board_gomocup_rule_of(const struct board_game *game)
{
    if (game == &board_game_renju)
        return GOMOCUP_RENJU;
    return game == &board_game_gomoku_standard ? GOMOCUP_EXACTLY_FIVE : 0;
}

const struct board_game *board_gomocup_game_of(int64_t rule)
{
    switch (rule) {
    case 0:
        return &board_game_gomoku;
    case GOMOCUP_EXACTLY_FIVE:
        return &board_game_gomoku_standard;
    case GOMOCUP_RENJU:
    case GOMOCUP_RENJU | GOMOCUP_EXACTLY_FIVE:
        return &board_game_renju;
    default:
        return NULL;
    }
}

bool board_gomocup_parse_numbers(struct span text, int *numbers, int count)
{
    for (int i = 0; i < count; i++) {
        const bool last = i == count - 1;
        struct span field;
        int64_t number;

        if (span_split(text, ',', &field, &text) == last ||
            !number_parse_int(span_trim(field), &number) || number < INT_MIN || number > INT_MAX)
            return false;
        numbers[i] = (int)number;
    }
    return true;
}

bool board_gomocup_square(const struct board_position *position, int column, int row, int *square,
                          struct error *err)
{
    if (board_position_cell(position, row, column) == CELL_OFF_BOARD)
        return error_set(err, "%d,%d is off the %dx%d board", column, row, position->width,
                         position->height);
    *square = square_at(row, column);
    return true;
}

bool board_gomocup_parse_point(const struct board_position *position, struct span text, int *square,
                               struct error *err)
{
    int numbers[2];

    if (!board_gomocup_parse_numbers(text, numbers, 2))
        return error_set(err, "'%.*s' is not a point such as 7,7", SPAN_ARGS(text));
    return board_gomocup_square(position, numbers[0], numbers[1], square, err);
}
