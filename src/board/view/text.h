#ifndef BOARD_VIEW_TEXT_H
#define BOARD_VIEW_TEXT_H

#include "board/view/scene.h"

/* Boards for a terminal. */

enum ink { INK_BLACK, INK_WHITE, INK_FAINT, INK_HINT, INK_ALERT, INK_COUNT };

/* Numbers among the 256 colours of xterm. */
struct board_palette {
    short ground, winning_ground;
    short inks[INK_COUNT];
};

struct board_glyph {
    const char *symbol; /* One column wide. */
    enum ink ink;
};

const struct board_palette *board_palette_for(const struct board_position *position);

/* Round stones differ only in their ink, so ask for `unicode` only where there is colour. */
struct board_glyph board_glyph_at(const struct board_scene *scene, int square, bool unicode);

/* Whether the user's locale, going by its name, is one of UTF-8. */
bool board_text_locale_is_utf8(void);

struct board_text_style {
    bool color, unicode;
};

/* The board, its captions, and an empty line. */
void board_text_write_board(struct output *out, const struct board_record *record,
                            struct board_text_style style);

#endif
