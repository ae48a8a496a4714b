#ifndef VIEW_SHEET_H
#define VIEW_SHEET_H

#include "draw/svg.h"
#include "notation/record.h"

/* Boards with their captions, in rows, as one SVG picture. It starts with its size, so all of it
 * is held in memory until the end. */
struct sheet {
    struct output body, title;
    int columns, filled;
    struct svg_point pen, size;
};

void sheet_init(struct sheet *sheet, int columns);
void sheet_add(struct sheet *sheet, const struct record *record);

/* Writes the picture, unless it has no board, and frees the sheet. Lack of memory fails `out`. */
void sheet_finish(struct sheet *sheet, struct output *out);

#endif
