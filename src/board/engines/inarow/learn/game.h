/* Finished gomoku games, kept small, and what each can teach. */
#ifndef BOARD_ENGINES_INAROW_LEARN_GAME_H
#define BOARD_ENGINES_INAROW_LEARN_GAME_H

#include "board/engines/inarow/learn/step.h"
#include "board/engines/inarow/network/simd.h"
#include "board/formats/record.h"

/* What the position before a move is good for. */
enum lesson {
    LESSON_FULL,
    LESSON_NONE, /* The search never judges it: a four must be blocked. */
    LESSON_WON,  /* The mover wins by fours, whatever came of the game. */
};

struct gomoku_turn {
    uint16_t point;
    uint8_t side;
    uint8_t lesson; /* enum lesson */
};

struct gomoku_game {
    struct inarow_rules rules;
    float x_result; /* 1 for a win, 0.5 for a draw. */
    int set_up;     /* So many turns are only stones on the board at the start. */
    int count;
    struct gomoku_turn turns[];
};

/* Room to replay a game in. */
struct gomoku_replay {
    struct inarow_state position;
    struct inarow_state_undo undo[LINE_MAX_AREA];
};

/* Sums over positions. */
struct gomoku_errors {
    double judged, squared_error; /* Against the game's result. */
    double ordered, bits, firsts; /* Of the move that was played. */
};

/* From a finished game with a history, whose first `skipped_plies` teach nothing.
 * The caller frees the result. NULL if memory is short. */
struct gomoku_game *gomoku_game_new(const struct board_record *record, int skipped_plies,
                                    struct gomoku_replay *replay);

struct gomoku_teacher {
    const struct gomoku_kernels *kernels;
    const struct inarow_network_simd *network;
    struct gomoku_student student;
    float lambda;
    struct gomoku_replay *replay;
};

/* Takes a step for each position, from the end backwards. Its target is the TD(lambda) return
 * (Sutton, 1988): a blend of the result and of how later positions are judged. */
void gomoku_game_teach(const struct gomoku_game *game, const struct gomoku_teacher *teacher,
                       struct gomoku_errors *errors);

#endif
