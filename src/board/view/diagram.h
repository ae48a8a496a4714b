#ifndef BOARD_VIEW_DIAGRAM_H
#define BOARD_VIEW_DIAGRAM_H

#include "board/view/scene.h"
#include "draw/svg.h"

#define DIAGRAM_MARGIN 26.0 /* For the coordinates, above the board and to its left. */

/* Draws one board in SVG from the origin, and returns its size. */
struct svg_point board_diagram_write(struct output *out, const struct board_scene *scene);

#endif
