#ifndef MAZE_WRITE_STYLE_H
#define MAZE_WRITE_STYLE_H

#include "base/output.h"
#include "maze/generate/generate.h"
#include "maze/write/palette.h"

/* Draws mazes as text. */

enum maze_style { MAZE_STYLE_BLOCK, MAZE_STYLE_POSTS, MAZE_STYLE_BOX };

struct maze_text_look {
    enum maze_style style;
    bool color;
    const char *mark; /* Of the path; NULL for the usual one. */
    bool has_shades;  /* Of distance. */
};

/* A row of maze_paint and its neighbours, which are NULL beyond the border. For posts and boxes,
 * the cells lie on the odd rows and columns. */
struct maze_band {
    const uint8_t *above, *row, *below;
    size_t index, width;
};

void maze_draw_row(struct output *out, struct maze_text_look look, struct maze_band band);

/* Makes a maze and draws it as text. */
bool maze_draw_new(struct output *out, const struct maze_plan *plan, struct random *random,
                   enum maze_style style, struct error *err);

#endif
