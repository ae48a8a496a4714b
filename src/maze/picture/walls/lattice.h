#ifndef MAZE_PICTURE_WALLS_LATTICE_H
#define MAZE_PICTURE_WALLS_LATTICE_H

#include "maze/grid.h"
#include "maze/picture/walls/axis.h"

/* The cells of a picture whose walls lie on a square lattice, which may be slightly tilted. */
struct maze_lattice {
    struct maze_axis across, down; /* Their `first` is the middle of cell 0. */
    struct maze_grid
        grid;       /* With a step of 2 for rooms and of 1 for tiles. No words if none fits. */
    size_t unclear; /* Walls that are there only in part. */
};

/* Fails only if memory runs out. Free the grid whatever the result. */
bool maze_fit_lattice(struct maze_lattice *lattice, const struct maze_floor_plan *plan,
                      struct error *err);

/* The place of the cell that a pixel lies in, or of the nearest at the grid's edge. */
size_t maze_lattice_place(const struct maze_lattice *lattice, struct pixel pixel);

/* The same, but an open cell next to it if that is a wall. */
size_t maze_lattice_open_place(const struct maze_lattice *lattice, struct pixel pixel);

struct pixel maze_lattice_middle(const struct maze_lattice *lattice, size_t at);

#endif
