#ifndef BOARD_GAMES_ANALYSIS_H
#define BOARD_GAMES_ANALYSIS_H

#include "board/games/position.h"

enum value { VALUE_ABSENT, VALUE_X, VALUE_O, VALUE_DRAW, VALUE_UNKNOWN };

/* A forced win scores one of these, less the plies that it takes: the first in points, and the
 * second from the engines, where a game has no discs to count. Their estimates stay well below. */
enum { BOARD_SCORE_WIN = 1000000000, BOARD_SCORE_WIN_LEAST = BOARD_SCORE_WIN - MOVE_LIST_MAX };
enum { BOARD_ENGINE_WIN = 30000, BOARD_ENGINE_ESTIMATE_MAX = 5000 };

/* What a search has found out about a position. Each part may be absent. */
struct analysis {
    enum value value; /* Who wins with best play; only what is proved. */
    int plies;        /* The length of the win that was found, or -1. */
    bool has_score, has_nodes;
    int score;      /* Always for x. In Othello, discs; exact where `value` is known too. */
    bool in_points; /* The score is a hand-made value, and not discs. */
    int best;       /* Or MOVE_NONE. */
    int depth;      /* Or -1. */
    uint64_t nodes;
    struct board_move_list pv; /* Starts with `best`, and includes passes. */
};

static inline void analysis_clear(struct analysis *analysis)
{
    analysis->value = VALUE_ABSENT;
    analysis->plies = analysis->depth = -1;
    analysis->has_score = analysis->has_nodes = analysis->in_points = false;
    analysis->score = 0;
    analysis->best = MOVE_NONE;
    analysis->nodes = 0;
    analysis->pv.count = 0;
}

static inline enum value value_win_for(enum side side)
{
    return side == SIDE_X ? VALUE_X : VALUE_O;
}

/* The plies to the end if the score is a forced win for either side, else -1. */
static inline int board_score_win_plies(int score, bool in_points)
{
    const int size = score < 0 ? -score : score;
    const int win = in_points || size > BOARD_ENGINE_WIN ? BOARD_SCORE_WIN : BOARD_ENGINE_WIN;

    return size <= win && win - size <= MOVE_LIST_MAX ? win - size : -1;
}

/* Turns a score for `side` into one for x, or back. */
static inline int score_for(enum side side, int score)
{
    return side == SIDE_X ? score : -score;
}

#endif
