/* The forms in which maze-show redraws a maze, with the path and the trace that it came with. */
#ifndef MAZE_WRITE_VIEWS_VIEW_H
#define MAZE_WRITE_VIEWS_VIEW_H

#include "maze/write/canvas.h"

struct maze_look {
    bool color;
    bool heat;
    size_t scale; /* Pixels to a square; 0 for the view's own choice. */
};

struct maze_view {
    const char *name;
    /* Marks the maze's grid. */
    bool (*draw)(struct output *out, struct maze *maze, struct maze_look look, struct error *err);
    bool is_text;     /* An empty line parts mazes, and a title may stand above them. */
    bool is_binary;   /* It is of no use on a terminal. */
    const char *many; /* If a file holds only one maze: what to do for more. */
};

extern const struct maze_view maze_view_box, maze_view_posts, maze_view_block, maze_view_svg,
    maze_view_png, maze_view_ppm, maze_view_json;

enum { MAZE_VIEWS_MAX = 15 };

/* The default comes first. Ended by NULL. */
extern const struct maze_view *const maze_views[MAZE_VIEWS_MAX + 1];

/* What the floor of a picture shows. */
static inline enum maze_shading maze_shading_of(const struct maze *maze, struct maze_look look)
{
    if (look.heat)
        return MAZE_SHADE_DISTANCE;
    return maze_has_costs(&maze->costs) ? MAZE_SHADE_COST : MAZE_SHADE_NOTHING;
}

#endif
