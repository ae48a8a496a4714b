/* Finished Othello games, kept small: millions must fit in memory. */
#ifndef BOARD_ENGINES_OTHELLO_LEARN_GAME_H
#define BOARD_ENGINES_OTHELLO_LEARN_GAME_H

#include <stddef.h>

#include "board/engines/learn.h"
#include "board/engines/othello/kernels/kernels.h"

enum { OTHELLO_AFTER_PASS = 0x40 }; /* Marks a move that follows a pass. */

struct othello_game {
    struct othello_position start;
    uint8_t empties;                /* At the start. */
    uint8_t length;                 /* At least 1. */
    int8_t margin;                  /* In discs, for the first mover. */
    uint8_t moves[OTHELLO_SQUARES]; /* Without the passes. */
    /* What the position before each move should be worth to its mover. */
    int16_t targets[OTHELLO_SQUARES];
    uint8_t first_exact; /* From this move on, the targets are the solver's. */
};

/* A position whose mover has a move. */
struct othello_turn {
    struct othello_position position;
    uint64_t moves;
    int sign; /* 1 if the mover is the game's first, else -1. */
};

/* Fills `turns` with the positions before moves `from` to `to` - 1, each at its move's index. */
void othello_game_replay(const struct othello_game *game, const struct othello_kernels *kernels,
                         uint64_t area, int from, int to, struct othello_turn *turns);

/* Sets the targets of the positions that the settings want solved to their exact
 * scores. In a game that ends sooner, the last gets the result. Returns false if there is no
 * memory. */
bool othello_games_solve(struct othello_game *games, size_t count, int size,
                         const struct learn_settings *settings);

#endif
