#ifndef VIEW_DIAGRAM_H
#define VIEW_DIAGRAM_H

#include "draw/svg.h"
#include "view/scene.h"

#define DIAGRAM_MARGIN 26.0 /* For the coordinates, above the board and to its left. */

/* Draws one board in SVG from the origin, and returns its size. `score`, unless it is NULL, is
 * written on the best move. */
struct svg_point diagram_write(struct output *out, const struct scene *scene, const int *score);

#endif
