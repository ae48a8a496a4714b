#include "board/engines/inarow/handset.h"

#include "base/util.h"

enum { TEMPO = 60 };

/* What a point is worth to a side: its shapes, and more where two of them cross. */
static inline int point_worth(const struct inarow_board *board, int point, int side)
{
    static const uint8_t shape_worth[SHAPE_MASK + 1] = {
        [SHAPE_ONE] = 1,          [SHAPE_CLOSED_TWO] = 2, [SHAPE_TWO] = 5,
        [SHAPE_CLOSED_THREE] = 7, [SHAPE_THREE] = 16,     [SHAPE_FOUR] = 16,
        [SHAPE_OPEN_FOUR] = 30,   [SHAPE_FIVE] = 40,
    };
    if (board->threat[side][point] == THREAT_FOUL)
        return 0;

    unsigned shapes = inarow_shapes(board, point, side);
    int sum = 0;
    int crossings = 0;
    for (int direction = 0; direction < LINE_DIRECTIONS; direction++, shapes >>= SHAPE_BITS) {
        int worth = shape_worth[shapes & SHAPE_MASK];
        crossings += sum * worth;
        sum += worth;
    }
    return sum + crossings / 4;
}

int inarow_handset_score(const struct inarow_state *position)
{
    const struct inarow_board *board = &position->board;
    int lead = 0;
    for (int row = 0; row < board->rules.height; row++) {
        int end = inarow_point(board->rules.width, row);
        for (int point = inarow_point(0, row); point < end; point++)
            if (board->cell[point] == LINE_EMPTY)
                lead += point_worth(board, point, position->side) -
                        point_worth(board, point, !position->side);
    }
    return lead + TEMPO;
}

void inarow_handset_rate(const struct inarow_state *position, const uint16_t *points, int count,
                         int32_t *ratings)
{
    const struct inarow_board *board = &position->board;
    for (int i = 0; i < count; i++) {
        int worth = 3 * point_worth(board, points[i], position->side) +
                    2 * point_worth(board, points[i], !position->side);
        /* Beyond a few shapes, more of them say less about the move. */
        ratings[i] = 4 * worth + 8 * MIN(worth, 120) + 8 * position->crowd[points[i]];
    }
}
