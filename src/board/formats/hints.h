#ifndef BOARD_FORMATS_HINTS_H
#define BOARD_FORMATS_HINTS_H

#include "board/games/position.h"

struct board_size {
    int width, height; /* 0 by 0 is the game's usual size. */
};

/* What stands in for the game, its size and the side to move where the input does not give them. */
struct hints {
    struct board_variant variant; /* Its game is NULL if unknown. */
    struct board_size size;
    bool has_turn;
    enum side turn;
};

#endif
