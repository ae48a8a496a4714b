#include "maze/path.h"

#include <stdlib.h>

#include "base/memory.h"

bool maze_path_resize(struct maze_path *path, size_t count)
{
    uint8_t *moves = array_reserve(path->moves, &path->capacity, count / 2 + 1, 1);

    if (moves == NULL)
        return false;
    path->moves = moves;
    path->count = count;
    return true;
}

void maze_path_free(struct maze_path *path)
{
    free(path->moves);
    *path = (struct maze_path){0};
}

void maze_path_reverse(struct maze_path *path)
{
    for (size_t first = 0, last = path->count; first + 1 < last; first++) {
        const unsigned direction = maze_path_move(path, first);

        maze_path_put(path, first, maze_path_move(path, --last));
        maze_path_put(path, last, direction);
    }
}

size_t maze_path_diagonals(const struct maze_path *path)
{
    size_t diagonals = 0;

    for (size_t i = 0; i < path->count; i++)
        diagonals += maze_path_move(path, i) % 2;
    return diagonals;
}

double maze_path_length(const struct maze_path *path)
{
    const size_t diagonals = maze_path_diagonals(path);
    return (double)(path->count - diagonals) + (double)diagonals * MAZE_DIAGONAL_LENGTH;
}

size_t maze_path_end(const struct maze_path *path, const struct maze_grid *grid)
{
    size_t at = path->start;

    for (size_t i = 0; i < path->count; i++)
        at = maze_move(grid, at, maze_path_move(path, i));
    return at;
}

void maze_path_mark(const struct maze_path *path, struct maze_grid *grid)
{
    size_t at = path->start;

    maze_set(grid, at, MAZE_PATH);
    for (size_t i = 0; i < path->count; i++) {
        const unsigned direction = maze_path_move(path, i);

        if (grid->step > 1 && direction % 2 == 0)
            maze_set(grid, at + maze_offset(grid, direction), MAZE_PATH);
        at = maze_move(grid, at, direction);
        maze_set(grid, at, MAZE_PATH);
    }
}
