#include "board/protocols/server/time_control.h"

#include "base/clock.h"

/* Few games of gomoku last longer than this from any point on. */
enum { MOVES_AHEAD_MAX = 25, MOVES_IN_RESERVE = 2 };

/* For the search to notice the time, and for the answer to arrive on a busy machine. */
#define MARGIN_MIN_NS (20 * NS_PER_MS)
#define MARGIN_MAX_NS (250 * NS_PER_MS)

struct board_game_clock board_game_clock_start(int64_t main_ns, int64_t period_ns, int period_moves)
{
    const bool has_periods = period_ns > 0 && period_moves > 0;

    return (struct board_game_clock){
        .period_ns = period_ns,
        .period_moves = has_periods ? period_moves : 0,
        .running = period_ns > 0 ? has_periods : main_ns > 0,
        .left_ns = main_ns > 0 ? main_ns : period_ns,
        .moves_due = main_ns > 0 ? 0 : period_moves,
    };
}

static int moves_ahead(const struct board_position *position)
{
    struct squares empty;

    board_position_empty_squares(position, &empty);
    return MIN((squares_count(&empty) + 1) / 2, MOVES_AHEAD_MAX) + MOVES_IN_RESERVE;
}

int64_t board_game_clock_share_ns(const struct board_game_clock *clock,
                                  const struct board_position *position)
{
    if (!clock->running)
        return INT64_MAX;
    if (clock->moves_due > 0)
        return clock->left_ns / clock->moves_due;
    return clock->left_ns / moves_ahead(position) +
           (clock->period_moves > 0 ? clock->period_ns / clock->period_moves : 0);
}

void board_game_clock_charge(struct board_game_clock *clock, int64_t used_ns)
{
    const bool in_period = clock->moves_due > 0;

    clock->left_ns -= used_ns;
    if (in_period && --clock->moves_due == 0) {
        clock->left_ns = clock->period_ns;
        clock->moves_due = clock->period_moves;
    } else if (!in_period && clock->left_ns <= 0 && clock->period_moves > 0) {
        clock->left_ns += clock->period_ns;
        clock->moves_due = clock->period_moves;
    }
}

int64_t board_time_control_limit_ns(int64_t allowed_ns)
{
    if (allowed_ns == INT64_MAX)
        return 0;

    const int64_t margin_ns = MIN(MARGIN_MIN_NS + allowed_ns / 20, MARGIN_MAX_NS);
    return MAX(allowed_ns - MIN(margin_ns, allowed_ns / 2), 1);
}
