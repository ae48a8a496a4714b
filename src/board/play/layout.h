#ifndef BOARD_PLAY_LAYOUT_H
#define BOARD_PLAY_LAYOUT_H

#include "board/games/position.h"

/* Where things go in a window, in lines and columns from 0. It knows nothing of curses. */

enum {
    LAYOUT_BOARD_TOP = 1,  /* Below the column letters. */
    LAYOUT_BOARD_LEFT = 3, /* After the row numbers. */
    LAYOUT_FOOT_LINES = 3, /* The message, the prompt and the buttons. */
};

struct board_area {
    int y, x, lines, columns;
};

struct board_layout {
    bool fits;
    int lines_needed, columns_needed;

    bool ruled; /* There is room for lines between the squares. */
    int first_row, rows_shown;
    struct board_area board, panel; /* The panel has no lines if there is no room for it. */
};

/* Scrolls as little as it can from the last layout, to keep the square `focus` in view. */
void board_layout_update(struct board_layout *layout, const struct board_position *position,
                         int lines, int columns, int focus);

bool board_layout_shows(const struct board_layout *layout, int square);
int board_layout_y(const struct board_layout *layout, int row);
int board_layout_x(const struct board_layout *layout, int column);

/* MOVE_NONE off the board, and on a line between squares. */
int board_layout_square_at(const struct board_layout *layout, const struct board_position *position,
                           int y, int x);

#endif
