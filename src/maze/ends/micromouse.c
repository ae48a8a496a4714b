#include "maze/ends/micromouse.h"

#include "maze/ends/ends.h"
#include "maze/ends/openings.h"

enum { CLASSIC_CELLS = 16, HALF_SIZE_CELLS = 32 };

/* Cells lie on the odd rows and columns, whether the walls between them are thin or blocks. */
bool maze_set_micromouse_ends(struct maze *maze, struct error *err)
{
    const struct maze_grid *grid = &maze->grid;
    const size_t middle = grid->rows / 2;

    if (!maze_has_start(maze) &&
        !maze_set_end(maze, true, maze_at(grid, grid->rows - 2, 1), MAZE_FROM_FILE, err))
        return false;
    if (maze_has_goal(maze))
        return true;
    for (size_t row = middle - 1; row <= middle + 1; row += 2)
        for (size_t col = middle - 1; col <= middle + 1; col += 2)
            if (!maze_set_end(maze, false, maze_at(grid, row, col), MAZE_FROM_FILE, err))
                return false;
    return true;
}

static bool has_room_in_centre(const struct maze_grid *grid)
{
    const size_t middle = grid->rows / 2, centre = maze_at(grid, middle, middle);

    for (unsigned direction = 0; direction < MAZE_DIRECTIONS; direction++)
        if (!maze_is_open(grid, centre + maze_offset(grid, direction)))
            return false;
    for (size_t i = 0; i < grid->rows; i++) /* The posts tell it from an open room of blocks. */
        if (i != middle && maze_is_open(grid, maze_at(grid, i, i)) != (i % 2 == 1))
            return false;
    return true;
}

/* The contests' own files are drawn as "o---o", whatever their centre is like. */
static bool has_round_posts(const struct maze_drawing *drawing)
{
    return drawing != NULL && drawing->layout == MAZE_POSTS &&
           maze_symbol(drawing, (struct maze_point){0}) == 'o';
}

bool maze_looks_like_micromouse(const struct maze *maze)
{
    const struct maze_grid *grid = &maze->grid;
    const size_t cells = grid->rows / 2, start = maze_at(grid, grid->rows - 2, 1);

    return grid->rows == grid->cols && grid->rows % 2 == 1 &&
           (cells == CLASSIC_CELLS || cells == HALF_SIZE_CELLS) && !maze_has_goal(maze) &&
           (!maze_has_start(maze) || maze->ends.start == start) && maze_is_open(grid, start) &&
           (has_room_in_centre(grid) || has_round_posts(maze->drawing)) && maze_is_closed_in(maze);
}
