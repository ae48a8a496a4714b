#include "maze/census.h"

#include "maze/flood.h"

bool maze_take_census(struct maze_grid *grid, struct maze_census *census)
{
    const struct maze_point extent = maze_extent(grid);
    size_t all_exits = 0;

    *census = (struct maze_census){0};
    maze_grid_replace_marks(grid, MAZE_FLOOR);
    for (size_t row = 0; row < extent.row; row++) {
        for (size_t col = 0; col < extent.col; col++) {
            const size_t at = maze_cell_at(grid, row, col);
            size_t squares;

            if (!maze_is_open(grid, at))
                continue;
            const unsigned exits = maze_count_exits(grid, at);
            all_exits += exits;
            census->floor++;
            census->dead_ends += exits == 1;
            if (maze_get(grid, at) != MAZE_FLOOR)
                continue;
            if (!maze_flood_region(grid, at, &squares))
                return false;
            census->regions++;
            census->largest_region = MAX(census->largest_region, squares);
        }
    }
    census->loops = all_exits / 2 + census->regions - census->floor;
    maze_grid_replace_marks(grid, MAZE_FLOOR);
    return true;
}
