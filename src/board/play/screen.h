#ifndef BOARD_PLAY_SCREEN_H
#define BOARD_PLAY_SCREEN_H

#include "board/play/game_session.h"
#include "board/view/text.h"

/* A session drawn with curses, which must be open. */

enum { SCREEN_TYPED_MAX = 16 };

struct board_screen {
    int cursor; /* A square. */
    int focus;  /* The square to keep in view where not all rows fit. */
    char typed[SCREEN_TYPED_MAX + 1];

    struct board_text_style style;
    bool ruled; /* There is room for lines between the squares. */
    int first_row, rows_shown;
};

void board_screen_init(struct board_screen *screen, const struct board_position *position,
                       bool color);

/* Lays it out afresh for the terminal's present size. */
void board_screen_draw(struct board_screen *screen, const struct board_game_session *session);

/* What was last drawn at a place: a square or MOVE_NONE; the command of a button or NULL. */
int board_screen_square_at(const struct board_screen *screen, const struct board_position *position,
                           int y, int x);
const char *board_screen_button_at(const struct board_game_session *session, int y, int x);

#endif
