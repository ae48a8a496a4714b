#include "maze/picture/picture.h"

/* Moves each of 32 bits to twice its place. */
static uint64_t spread_bits(uint64_t bits)
{
    bits = (bits | bits << 16) & 0x0000FFFF0000FFFF;
    bits = (bits | bits << 8) & 0x00FF00FF00FF00FF;
    bits = (bits | bits << 4) & 0x0F0F0F0F0F0F0F0F;
    bits = (bits | bits << 2) & 0x3333333333333333;
    return (bits | bits << 1) & 0x5555555555555555;
}

bool maze_grid_of_pixels(struct maze_grid *grid, const struct maze_picture *picture,
                         const struct bitmap *pixels, struct error *err)
{
    const struct box box = picture->walls.plan.box;

    if (!maze_grid_init(grid, (size_t)box_height(box), (size_t)box_width(box), 1, err))
        return false;
    for (long y = box.top; y < box.bottom; y++) {
        uint64_t *word =
            grid->words + maze_at(grid, (size_t)(y - box.top), 0) / MAZE_SQUARES_PER_WORD;

        for (long x = box.left; x < box.right; x += MAZE_SQUARES_PER_WORD) {
            const uint64_t in_box = ((uint64_t)1 << MIN(box.right - x, MAZE_SQUARES_PER_WORD)) - 1;

            *word++ = spread_bits(bitmap_bits_at(pixels, x, y) & in_box) * MAZE_FLOOR;
        }
    }
    return true;
}

size_t maze_picture_place(const struct maze *maze, struct pixel pixel)
{
    const struct maze_picture *picture = maze->picture;
    const struct box box = picture->walls.plan.box;

    if (picture->has_cells)
        return maze_lattice_open_place(&picture->lattice, pixel);
    return maze_at(&maze->grid, (size_t)(pixel.y - box.top), (size_t)(pixel.x - box.left));
}

struct pixel maze_picture_pixel(const struct maze *maze, size_t at)
{
    const struct maze_picture *picture = maze->picture;
    const struct box box = picture->walls.plan.box;
    const struct maze_point point = maze_point_of(&maze->grid, at);

    if (picture->has_cells)
        return maze_lattice_middle(&picture->lattice, at);
    return (struct pixel){box.left + (long)point.col, box.top + (long)point.row};
}

const char *maze_picture_wall_name(const struct maze_picture *picture)
{
    const struct maze_walls *walls = &picture->walls;

    return raster_brightness(walls->color) < raster_brightness(walls->floor_color) ? "1" : "0";
}

void maze_picture_free(struct maze_picture *picture)
{
    if (picture == NULL)
        return;
    raster_free(&picture->raster);
    maze_colors_free(&picture->colors);
    maze_floor_plan_free(&picture->walls.plan);
    maze_grid_free(&picture->lattice.grid);
    free(picture);
}
