#ifndef BOARD_VIEW_TEXT_H
#define BOARD_VIEW_TEXT_H

#include "board/games/look.h"
#include "board/view/scene.h"

/* Boards for a terminal. */

struct board_glyph {
    const char *symbol; /* One column wide. */
    enum board_tint tint;
};

/* Round stones differ only in their tint, so ask for `unicode` only where there is colour. */
struct board_glyph board_glyph_at(const struct board_scene *scene, int square, bool unicode);

/* Whether the user's locale, going by its name, is one of UTF-8. */
bool board_text_locale_is_utf8(void);

struct board_text_style {
    bool color, unicode;
};

/* The board, its captions, and an empty line. */
void board_text_write_board(struct output *out, const struct board_record *record,
                            struct board_text_style style,
                            const struct board_view_options *options);

#endif
