#include "maze/stats.h"

#include "maze/solve/flood.h"

bool maze_measure(struct maze_grid *grid, struct maze_stats *stats)
{
    const struct maze_point extent = maze_extent(grid);
    size_t all_exits = 0;

    *stats = (struct maze_stats){0};
    maze_grid_replace_marks(grid, MAZE_FLOOR);
    for (size_t row = 0; row < extent.row; row++) {
        for (size_t col = 0; col < extent.col; col++) {
            const size_t at = maze_cell_at(grid, row, col);
            size_t squares;

            if (!maze_is_open(grid, at))
                continue;
            const unsigned exits = maze_count_exits(grid, at);
            all_exits += exits;
            stats->floor++;
            stats->dead_ends += exits == 1;
            if (maze_get(grid, at) != MAZE_FLOOR)
                continue;
            if (!maze_flood_region(grid, at, &squares))
                return false;
            stats->regions++;
            stats->largest_region = MAX(stats->largest_region, squares);
        }
    }
    stats->loops = all_exits / 2 + stats->regions - stats->floor;
    maze_grid_replace_marks(grid, MAZE_FLOOR);
    return true;
}
