#ifndef VIEW_TEXT_H
#define VIEW_TEXT_H

#include "view/scene.h"

/* Boards for a terminal. */

enum ink { INK_BLACK, INK_WHITE, INK_FAINT, INK_HINT, INK_ALERT, INK_COUNT };

/* Numbers among the 256 colours of xterm. */
struct palette {
    short ground, winning_ground;
    short inks[INK_COUNT];
};

struct glyph {
    const char *symbol; /* One column wide. */
    enum ink ink;
};

const struct palette *palette_for(const struct position *position);

/* Round stones differ only in their ink, so ask for `unicode` only where there is colour. */
struct glyph glyph_at(const struct scene *scene, int square, bool unicode);

/* Whether the user's locale, going by its name, is one of UTF-8. */
bool text_locale_is_utf8(void);

struct text_style {
    bool color, unicode;
};

/* The board, its captions, and an empty line. */
void text_write_board(struct output *out, const struct record *record, struct text_style style);

#endif
