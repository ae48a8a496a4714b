#ifndef BOARD_PLAY_DRAW_BOARD_H
#define BOARD_PLAY_DRAW_BOARD_H

#include "board/play/layout.h"
#include "board/view/text.h"

/* The board itself, drawn with curses. */

/* Sets up the game's colours, if they are wanted and the terminal has them. */
struct board_text_style board_draw_start(const struct board_position *position, bool color);

/* `cursor` is a square, or MOVE_NONE. */
void board_draw(const struct board_layout *layout, struct board_text_style style,
                const struct board_scene *scene, int cursor);

#endif
