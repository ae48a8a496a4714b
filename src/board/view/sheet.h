#ifndef BOARD_VIEW_SHEET_H
#define BOARD_VIEW_SHEET_H

#include "board/view/scene.h"
#include "draw/svg.h"

/* Boards with their captions, in rows, as one SVG picture. It starts with its size, so all of it
 * is held in memory until the end. */
struct board_sheet {
    struct output body, title;
    int columns, filled;
    struct svg_point pen, size;
};

void board_sheet_init(struct board_sheet *sheet, int columns);
void board_sheet_add(struct board_sheet *sheet, const struct board_record *record,
                     const struct board_view_options *options);

/* Writes the picture, unless it has no board, and frees the sheet. Lack of memory fails `out`. */
void board_sheet_finish(struct board_sheet *sheet, struct output *out);

#endif
