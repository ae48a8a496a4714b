#ifndef MAZE_PICTURE_WALLS_WALLS_H
#define MAZE_PICTURE_WALLS_WALLS_H

#include "maze/picture/walls/plan.h"

/* Settles which pixels are wall, by making a plan of each likely reading and weighing them. */

enum { MAZE_PINS_MAX = 8, MAZE_WALL_COLORS_MAX = 8 };

/* An end that the user gives. */
struct maze_pin {
    struct pixel pixel;
    bool is_in_box; /* It counts from the corner of the maze, not of the picture. */
};

struct maze_wall_hints {
    uint32_t colors[MAZE_WALL_COLORS_MAX]; /* Of the walls. */
    size_t color_count;
    bool is_exact;  /* No other colour is wall. Else only dark or light is meant. */
    bool is_netpbm; /* Whose dark pixels are walls by custom, and whose margin may be floor. */
    bool is_map;    /* It has no ends, and no outside. */
    struct maze_pin pins[MAZE_PINS_MAX];
    size_t pin_count;
};

struct maze_walls {
    struct maze_floor_plan plan;
    uint32_t color, floor_color;
    uint64_t tones;
    long grid_line; /* The width of the lines between tiles that were removed, or 0. */
    enum {
        MAZE_BY_TONES,
        MAZE_BY_LIGHT,
        MAZE_BY_OPACITY
    } test;           /* That told them from the floor. */
    struct box stray; /* A figure that was taken for no end; or empty. */
    double merit;
    double rival_merit; /* Of the best reading that takes the other colour for the walls. */
};

/* False if memory runs out. Free the plan whatever the result. */
bool maze_choose_picture_walls(struct maze_walls *best, const struct maze_colors *colors,
                               const struct maze_blobs *blobs, const struct maze_wall_hints *hints);

/* Makes the plan anew, with the figures that are now among the blobs for floor. */
bool maze_clear_picture_figures(struct maze_walls *walls, const struct maze_colors *colors,
                                const struct maze_blobs *blobs,
                                const struct maze_wall_hints *hints);

#endif
