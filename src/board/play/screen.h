#ifndef BOARD_PLAY_SCREEN_H
#define BOARD_PLAY_SCREEN_H

#include "board/play/game_session.h"
#include "board/play/layout.h"
#include "board/view/text.h"

/* A session drawn with curses, which must be open. Its page, if it has one, covers all else. */
struct board_screen {
    int cursor; /* A square. */
    int focus;  /* The square to keep in view where not all rows fit. */
    char typed[PLAY_COMMAND_MAX];
    int page_top; /* The first line of the page to show. Drawing brings it within range. */

    struct board_text_style style;
    struct board_layout layout;
};

void board_screen_init(struct board_screen *screen, const struct board_position *position,
                       bool color);

/* Lays it out afresh for the terminal's present size. */
void board_screen_draw(struct board_screen *screen, const struct board_game_session *session);

/* The command of the button at a place, or NULL. */
const char *board_screen_button_at(const struct board_game_session *session, int y, int x);

#endif
