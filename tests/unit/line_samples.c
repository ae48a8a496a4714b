#include "line_samples.h"

#include "base/util.h"
#include "positions.h"

static int below(struct random *random, int bound)
{
    return (int)random_below(random, (uint64_t)bound);
}

struct position scattered_position(const char *game, int width, int height, int box, int stones,
                                   struct random *random)
{
    struct position position = start_of(game, width, height);
    int across = MIN(box, width), down = MIN(box, height);
    int left = below(random, width - across + 1), top = below(random, height - down + 1);

    for (int i = 0; i < stones; i++) {
        int row = top + below(random, down);
        int square = square_at(row, left + below(random, across));
        struct position after = position;
        after.turn = (enum side)below(random, 2);
        if (position_objection(&after, square) != NULL)
            continue;
        position_play(&after, square);
        if (after.outcome == OUTCOME_ONGOING)
            position = after;
    }
    position.turn = (enum side)below(random, 2);
    return position;
}

bool wins_at(const struct position *position, enum side side, int square)
{
    struct position after = *position;
    after.turn = side;
    if (square == MOVE_PASS || position_objection(&after, square) != NULL)
        return false;
    position_play(&after, square);
    return after.outcome == outcome_win_for(side);
}
