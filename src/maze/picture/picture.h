#ifndef MAZE_PICTURE_PICTURE_H
#define MAZE_PICTURE_PICTURE_H

#include "maze/maze.h"
#include "maze/picture/walls/lattice.h"
#include "maze/picture/walls/walls.h"

/* A picture, and all that was found in it. The maze's grid has either the pixels of the plan's box
 * or the cells of the lattice. */
struct maze_picture {
    struct raster raster;
    bool is_netpbm;
    struct maze_colors colors;
    struct maze_blobs blobs;
    struct maze_walls walls;
    bool has_paint; /* Some of its floor has a colour that marks no end. */
    bool has_cells;
    struct maze_lattice lattice;
};

/* Makes a grid that is floor where `pixels` has one in the plan's box, and elsewhere wall. */
bool maze_grid_of_pixels(struct maze_grid *grid, const struct maze_picture *picture,
                         const struct bitmap *pixels, struct error *err);

/* The place of a pixel in the plan's box; in cells, of an open one if there is one near. */
size_t maze_picture_place(const struct maze *maze, struct pixel pixel);
struct pixel maze_picture_pixel(const struct maze *maze, size_t at);

/* As --walls has it: "1" for dark walls and "0" for light ones. */
const char *maze_picture_wall_name(const struct maze_picture *picture);

void maze_picture_free(struct maze_picture *picture); /* Accepts NULL. */

#endif
