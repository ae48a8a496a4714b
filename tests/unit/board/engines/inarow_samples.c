#include "unit/board/engines/inarow_samples.h"

#include "base/util.h"
#include "unit/board/positions.h"

static int below(struct random *random, int bound)
{
    return (int)random_below(random, (uint64_t)bound);
}

struct board_position scattered_position(const char *game, int width, int height, int box,
                                         int stones, struct random *random)
{
    struct board_position position = start_of(game, width, height);
    int across = MIN(box, width), down = MIN(box, height);
    int left = below(random, width - across + 1), top = below(random, height - down + 1);

    for (int i = 0; i < stones; i++) {
        int row = top + below(random, down);
        int square = square_at(row, left + below(random, across));
        struct board_position after = position;
        after.turn = (enum side)below(random, 2);
        if (board_position_objection(&after, square) != NULL)
            continue;
        board_position_play(&after, square);
        if (after.outcome == OUTCOME_ONGOING)
            position = after;
    }
    position.turn = (enum side)below(random, 2);
    return position;
}

bool wins_at(const struct board_position *position, enum side side, int square)
{
    struct board_position after = *position;
    after.turn = side;
    if (square == MOVE_PASS || board_position_objection(&after, square) != NULL)
        return false;
    board_position_play(&after, square);
    return after.outcome == outcome_win_for(side);
}
