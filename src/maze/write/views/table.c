#include "maze/write/views/view.h"

const struct maze_view *const maze_views[MAZE_VIEWS_MAX + 1] = {
    &maze_view_box, &maze_view_posts, &maze_view_block, &maze_view_svg,
    &maze_view_png, &maze_view_ppm,   &maze_view_json,
};
