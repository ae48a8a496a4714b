#include "maze/grid.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* A search jumps from row to row, so a large grid needs huge pages. */
enum { LARGE_BYTES = 1 << 21 };

static size_t size_in_bytes(const struct maze_grid *grid)
{
    return maze_grid_size(grid) / MAZE_SQUARES_PER_WORD * sizeof *grid->words;
}

bool maze_size_allowed(uint64_t rows, uint64_t cols, struct error *err)
{
    if (rows > MAZE_ROWS_MAX)
        return error_set(err, "the maze has more than the limit of %d rows", MAZE_ROWS_MAX);
    if (rows > 0 && cols > MIN(MAZE_SQUARES_MAX, SIZE_MAX / 8) / rows)
        return error_set(err, "%" PRIu64 " rows of %" PRIu64 " are past the limit of 2^34 squares",
                         rows, cols);
    return true;
}

bool maze_grid_init(struct maze_grid *grid, size_t rows, size_t cols, unsigned step,
                    struct error *err)
{
    *grid = (struct maze_grid){
        .rows = rows,
        .cols = cols,
        .stride = (cols / MAZE_SQUARES_PER_WORD + 1) * MAZE_SQUARES_PER_WORD,
        .step = step,
    };
    if (!maze_size_allowed(rows, cols, err))
        return false;

    const size_t bytes = size_in_bytes(grid);
    grid->words = bytes >= LARGE_BYTES ? pages_alloc_huge(bytes) : calloc(1, bytes);
    return grid->words != NULL || error_no_memory(err);
}

bool maze_grid_copy(struct maze_grid *copy, const struct maze_grid *grid, struct error *err)
{
    if (!maze_grid_init(copy, grid->rows, grid->cols, grid->step, err))
        return false;
    memcpy(copy->words, grid->words, size_in_bytes(grid));
    return true;
}

void maze_grid_free(struct maze_grid *grid)
{
    if (size_in_bytes(grid) >= LARGE_BYTES)
        pages_free(grid->words, size_in_bytes(grid));
    else
        free(grid->words);
    grid->words = NULL;
}

void maze_grid_replace_marks(struct maze_grid *grid, enum maze_square square)
{
    uint64_t *const end = grid->words + maze_grid_size(grid) / MAZE_SQUARES_PER_WORD;

    for (uint64_t *word = grid->words; word < end; word++) {
        const uint64_t marked = *word >> 1 & 0x5555555555555555;
        *word = (*word & ~(marked * 3)) | marked * square;
    }
}

bool maze_places_add(struct maze_places *places, size_t at)
{
    size_t *grown = array_reserve(places->at, &places->capacity, places->count + 1, sizeof at);

    if (grown == NULL)
        return false;
    places->at = grown;
    places->at[places->count++] = at;
    return true;
}

void maze_places_free(struct maze_places *places)
{
    free(places->at);
    *places = (struct maze_places){0};
}
