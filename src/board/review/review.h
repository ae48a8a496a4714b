/* What each move of a game cost its player. */
#ifndef BOARD_REVIEW_REVIEW_H
#define BOARD_REVIEW_REVIEW_H

#include "board/formats/record.h"
#include "board/strategies/strategy.h"

enum board_grade { GRADE_BEST, GRADE_FAIR, GRADE_MISTAKE, GRADE_BLUNDER, GRADE_COUNT };

struct board_reviewed_move {
    enum side side;
    int move, best;
    int score; /* After the move, for x. */
    int loss;  /* How far the score fell for the mover. A slower win is no loss. */
    enum board_grade grade;
};

struct board_review {
    const struct board_record *game;
    uint64_t number; /* Of the game, from 1. */
    bool in_points;
    int win_score; /* 0 if scores are discs. */
    int first_score;
    struct board_reviewed_move moves[MOVE_LIST_MAX]; /* As many as the game has. */
};

struct board_reviewer {
    const struct board_strategy_list *strategies;
    struct limits limits; /* With none given, the review's own. */
    struct board_engines *engines;
    struct random random;
};

/* Fills in a review whose `game` is set, and has a history. */
bool board_review_game(struct board_review *review, struct board_reviewer *reviewer,
                       struct error *err);

/* The player's name in the game's notes, or nothing. */
void board_review_write_name(struct output *out, const struct board_review *review, enum side side);

#endif
