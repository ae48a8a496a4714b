#include "maze/write/views/view.h"

static bool draw(struct output *out, struct maze *maze, struct maze_look look,
                 enum maze_style style, struct error *err)
{
    const enum maze_shading shading = look.heat ? MAZE_SHADE_DISTANCE : MAZE_SHADE_NOTHING;
    struct maze_canvas canvas;
    const bool ok =
        maze_canvas_from_trail(&canvas, maze, shading, err) &&
        (canvas.has_cells || style == MAZE_STYLE_BLOCK || maze_canvas_spread(&canvas, err));

    if (ok) {
        maze_canvas_flatten(&canvas);
        maze_canvas_draw_text(out, &canvas,
                              (struct maze_text_look){style, look.color, .has_shades = look.heat});
    }
    maze_canvas_free(&canvas);
    return ok;
}

static bool draw_box(struct output *out, struct maze *maze, struct maze_look look,
                     struct error *err)
{
    return draw(out, maze, look, MAZE_STYLE_BOX, err);
}

static bool draw_posts(struct output *out, struct maze *maze, struct maze_look look,
                       struct error *err)
{
    return draw(out, maze, look, MAZE_STYLE_POSTS, err);
}

static bool draw_block(struct output *out, struct maze *maze, struct maze_look look,
                       struct error *err)
{
    return draw(out, maze, look, MAZE_STYLE_BLOCK, err);
}

const struct maze_view maze_view_box = {"box", draw_box, .is_text = true};
const struct maze_view maze_view_posts = {"posts", draw_posts, .is_text = true};
const struct maze_view maze_view_block = {"block", draw_block, .is_text = true};
