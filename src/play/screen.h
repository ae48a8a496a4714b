#ifndef PLAY_SCREEN_H
#define PLAY_SCREEN_H

#include "play/sitting.h"
#include "view/text.h"

/* A sitting drawn with curses, which must be open. */

enum { SCREEN_TYPED_MAX = 16 };

struct screen {
    int cursor; /* A square. */
    int focus;  /* The square to keep in view where not all rows fit. */
    char typed[SCREEN_TYPED_MAX + 1];

    struct text_style style;
    bool ruled; /* There is room for lines between the squares. */
    int first_row, rows_shown;
};

void screen_init(struct screen *screen, const struct position *position, bool color);

/* Lays it out afresh for the terminal's present size. */
void screen_draw(struct screen *screen, const struct sitting *sitting);

/* What was last drawn at a place: a square or MOVE_NONE; the command of a button or NULL. */
int screen_square_at(const struct screen *screen, const struct position *position, int y, int x);
const char *screen_button_at(const struct sitting *sitting, int y, int x);

#endif
