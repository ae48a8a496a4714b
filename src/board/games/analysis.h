#ifndef BOARD_GAMES_ANALYSIS_H
#define BOARD_GAMES_ANALYSIS_H

#include "board/games/position.h"

enum value { VALUE_ABSENT, VALUE_X, VALUE_O, VALUE_DRAW, VALUE_UNKNOWN };

/* The score of a forced win, less the plies that it takes. */
enum { BOARD_SCORE_WIN = 1000000000, BOARD_SCORE_WIN_LEAST = BOARD_SCORE_WIN - MOVE_LIST_MAX };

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

/* Turns a score for `side` into one for x, or back. */
static inline int score_for(enum side side, int score)
{
    return side == SIDE_X ? score : -score;
}

#endif
