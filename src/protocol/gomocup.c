#include "protocol/gomocup.h"

#include <limits.h>

#include "base/number.h"

int gomocup_rule_of(const struct game *game)
{
    if (game == &game_renju)
        return GOMOCUP_RENJU;
    return game == &game_gomoku_standard ? GOMOCUP_EXACTLY_FIVE : 0;
}

const struct game *gomocup_game_of(int64_t rule)
{
    switch (rule) {
    case 0:
        return &game_gomoku;
    case GOMOCUP_EXACTLY_FIVE:
        return &game_gomoku_standard;
    case GOMOCUP_RENJU:
    case GOMOCUP_RENJU | GOMOCUP_EXACTLY_FIVE:
        return &game_renju;
    default:
        return NULL;
    }
}

bool gomocup_parse_numbers(struct span text, int *numbers, int count)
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

bool gomocup_square(const struct position *position, int column, int row, int *square,
                    struct error *err)
{
    if (position_cell(position, row, column) == CELL_OFF_BOARD)
        return error_set(err, "%d,%d is off the %dx%d board", column, row, position->width,
                         position->height);
    *square = square_at(row, column);
    return true;
}

bool gomocup_parse_point(const struct position *position, struct span text, int *square,
                         struct error *err)
{
    int numbers[2];

    if (!gomocup_parse_numbers(text, numbers, 2))
        return error_set(err, "'%.*s' is not a point such as 7,7", SPAN_ARGS(text));
    return gomocup_square(position, numbers[0], numbers[1], square, err);
}
