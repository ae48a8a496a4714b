#ifndef MAZE_PATH_H
#define MAZE_PATH_H

#include "maze/grid.h"

#define MAZE_DIAGONAL_LENGTH 1.4142135623730951

struct maze_ends {
    size_t start;
    struct maze_places goals;
};

static inline bool maze_is_goal(const struct maze_ends *ends, size_t at)
{
    for (size_t i = 0; i < ends->goals.count; i++)
        if (ends->goals.at[i] == at)
            return true;
    return false;
}

/* Zeroed, it is empty. */
struct maze_path {
    size_t start;
    size_t count;   /* Of moves. */
    uint8_t *moves; /* Two directions to a byte. */
    size_t capacity;
};

enum maze_outcome { MAZE_FOUND, MAZE_NO_PATH, MAZE_FAILED };

/* Sets the number of moves, and leaves any new ones to be put. False if memory runs out. */
bool maze_path_resize(struct maze_path *path, size_t count);
void maze_path_free(struct maze_path *path);

static inline unsigned maze_path_move(const struct maze_path *path, size_t index)
{
    return path->moves[index / 2] >> (index % 2 * 4) & 0xFU;
}

static inline void maze_path_put(struct maze_path *path, size_t index, unsigned direction)
{
    const unsigned shift = index % 2 * 4;
    uint8_t *pair = &path->moves[index / 2];

    *pair = (uint8_t)((*pair & ~(0xFU << shift)) | direction << shift);
}

/* False if memory runs out. */
static inline bool maze_path_extend(struct maze_path *path, unsigned direction)
{
    if (path->count / 2 < path->capacity)
        path->count++;
    else if (!maze_path_resize(path, path->count + 1))
        return false;
    maze_path_put(path, path->count - 1, direction);
    return true;
}

void maze_path_reverse(struct maze_path *path); /* The order of the moves, not their directions. */

size_t maze_path_diagonals(const struct maze_path *path);
double maze_path_length(const struct maze_path *path);
size_t maze_path_end(const struct maze_path *path, const struct maze_grid *grid);

/* Sets its squares to MAZE_PATH, with the gaps that it passes in thin walls. */
void maze_path_mark(const struct maze_path *path, struct maze_grid *grid);

#endif
