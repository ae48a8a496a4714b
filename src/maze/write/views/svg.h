#ifndef MAZE_WRITE_VIEWS_SVG_H
#define MAZE_WRITE_VIEWS_SVG_H

#include "draw/svg.h"
#include "maze/write/views/view.h"

enum { MAZE_SVG_SQUARE = 12 }; /* In pixels. */

/* Where the centre of a square is drawn. That of the square after the last is the picture's size.
 */
static inline struct svg_point maze_svg_centre(struct maze_point point)
{
    return (struct svg_point){(double)(point.col + 1) * MAZE_SVG_SQUARE,
                              (double)(point.row + 1) * MAZE_SVG_SQUARE};
}

/* The elements that show a canvas, and the path that its maze came with. `as_released` keeps
 * the bytes of release 0.1.0, where a lone block is a stroke of no length, which Cairo drops. */
void maze_svg_draw(struct output *out, const struct maze_canvas *canvas, const struct maze *maze,
                   bool as_released);

#endif
