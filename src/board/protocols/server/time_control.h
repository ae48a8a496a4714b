#ifndef BOARD_PROTOCOLS_SERVER_TIME_CONTROL_H
#define BOARD_PROTOCOLS_SERVER_TIME_CONTROL_H

#include "board/games/position.h"

/* How a server spends the time that the other side grants. */

/* A player's clock: main time, then periods in each of which some moves are due. */
struct board_game_clock {
    int64_t period_ns;
    int period_moves; /* 0 if there are no periods. */

    bool running;
    int64_t left_ns;
    int moves_due; /* Within `left_ns`; 0 in main time. */
};

struct board_game_clock board_game_clock_start(int64_t main_ns, int64_t period_ns,
                                               int period_moves);

/* The share of the next move, or INT64_MAX if the clock is not running. */
int64_t board_game_clock_share_ns(const struct board_game_clock *clock,
                                  const struct board_position *position);

void board_game_clock_charge(struct board_game_clock *clock, int64_t used_ns); /* For one move. */

/* The limit for a search whose answer is due within `allowed_ns`. It is above 0, except that
 * INT64_MAX gives 0, which is no limit. */
int64_t board_time_control_limit_ns(int64_t allowed_ns);

#endif
