/* How a game is drawn. */
#ifndef BOARD_GAMES_LOOK_H
#define BOARD_GAMES_LOOK_H

#include <stdbool.h>

enum board_ruling { RULING_SQUARES, RULING_CROSSINGS, RULING_HOLES };

enum board_tint { TINT_X, TINT_O, TINT_FAINT, TINT_HINT, TINT_ALERT, TINT_COUNT };

/* Numbers among the 256 colours of xterm. */
struct board_palette {
    short ground, winning_ground;
    short tints[TINT_COUNT];
};

struct board_stone_look {
    const char *name;                    /* "black" */
    const char *fill, *edge, *lettering; /* Colours as SVG has them. */
};

struct board_look {
    enum board_ruling ruling;
    const char *ground, *lines;
    const struct board_stone_look *stones; /* By side; NULL for crosses and noughts. */
    struct board_palette palette;
    bool marks_legal; /* Where few empty squares are legal. Else those that are not get a mark. */

    /* The dots that help the eye: this far from the outer squares, on boards that are so large. */
    double star_inset;
    int star_side_min; /* 0 for none. */
};

extern const struct board_stone_look board_black_and_white[2];

#endif
