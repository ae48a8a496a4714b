#ifndef NOTATION_HINTS_H
#define NOTATION_HINTS_H

#include "game/position.h"

/* What stands in for the game and the side to move where the input does not give them. */
struct hints {
    struct variant variant; /* Its game is NULL if unknown. */
    bool has_turn;
    enum side turn;
};

#endif
