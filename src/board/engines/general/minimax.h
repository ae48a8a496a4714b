#ifndef BOARD_ENGINES_GENERAL_MINIMAX_H
#define BOARD_ENGINES_GENERAL_MINIMAX_H

#include "board/engines/request.h"

/* Plain alpha-beta through the game table, for any game. A pass is a ply. */

enum {
    MINIMAX_DEPTH_MAX = 100,
    MINIMAX_WIN = BOARD_SCORE_WIN,
    MINIMAX_WIN_LEAST = MINIMAX_WIN - MINIMAX_DEPTH_MAX,
};

struct board_minimax_settings {
    bool use_tables; /* Else unfinished leaves are worth 0, and only wins and losses show. */
    bool exact;      /* Else a score below the best may be only an upper bound. */
    int usual_depth; /* When the request has no limit at all. */
};

/* Scores each choice, for x, by the deepest search that the limits let finish; depth 1 always
 * does. `analysis` gets `depth` and `nodes`, and the first of the best moves with its line. */
void board_minimax_score(const struct board_request *request,
                         struct board_minimax_settings settings, int *scores,
                         struct analysis *analysis);

#endif
