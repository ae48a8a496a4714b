#ifndef NOTATION_ASSUMPTIONS_H
#define NOTATION_ASSUMPTIONS_H

#include "game/position.h"

/* What the user has said about input that does not say it itself. All zero is nothing. */
struct assumptions {
    struct variant variant;
    int width, height;
    bool has_turn;
    enum side turn;
};

#endif
