#ifndef TESTS_UNIT_MAZE_SCENE_H
#define TESTS_UNIT_MAZE_SCENE_H

#include "draw/bitmap/pixel.h"
#include "draw/raster/raster.h"
#include "maze/maze.h"

/* A maze of blocks as another program might picture it. Lengths are in pixels. */
struct scene {
    const struct maze *maze;
    double corridor, wall, margin;
    double tilt;  /* In radians. */
    bool is_soft; /* Edges are blended. */
    uint32_t wall_color, floor_color;
    uint32_t mark_colors[2]; /* For dots on the ends, if those are not openings. */
    bool has_caption, has_arrows, has_frame, has_specks;
    bool has_letters; /* S and E stand for the dots, in the colour of the walls. */
    bool has_flag;    /* The goal is chequered. */
    bool has_axes;    /* A black line runs along its border, and white paper lies beyond. */
    long title_bar;   /* The height of a window's, above the margin. */
    bool is_rainbow;  /* The walls change colour from left to right. */
    bool has_bricks;  /* Each block of wall is orange, with an outline and a gap to the next. */
    bool is_hollow;   /* Only the outline of a wall has its colour. */
    double shade;     /* How much darker its right edge is lit. */
    double grid_line; /* Between blocks, in black. */
};

struct raster scene_draw(const struct scene *scene);

/* The pixel in the middle of a square of the maze. */
struct pixel scene_middle(const struct scene *scene, size_t at);

#endif
