/* Codes that give each wall once: two bits a cell, for its right and bottom or its left and top
 * side. No neighbour can bear them out, so the check is that they make a sound maze. */
#include "maze/formats/cells/cells.h"
#include "maze/stats.h"

enum {
    BOTH_BITS = 3,
    CELLS_MIN = 12,      /* Fewer digits make a maze by chance. */
    CELLS_PER_LOOP = 10, /* At least. Digits that mean something else leave far more loops. */
};

struct layout {
    enum maze_side upright, flat;
    unsigned upright_bit; /* The other is that of the flat side. */
    bool set_is_wall;
};

static uint8_t walls_of(uint8_t code, struct layout layout)
{
    const unsigned walls = layout.set_is_wall ? code : ~code & BOTH_BITS;

    return (uint8_t)((walls >> layout.upright_bit & 1U) << layout.upright |
                     (walls >> (1 - layout.upright_bit) & 1U) << layout.flat);
}

/* The two sides of the border that the codes speak of have at most one door. */
static bool is_closed(const struct maze_cells *cells, struct layout layout)
{
    const size_t last_col = layout.upright == MAZE_EAST ? cells->cols - 1 : 0;
    const size_t last_row = layout.flat == MAZE_SOUTH ? cells->rows - 1 : 0;
    size_t gaps = 0;

    for (size_t row = 0; row < cells->rows; row++)
        gaps += !(walls_of(*maze_code_at(cells, row, last_col), layout) >> layout.upright & 1);
    for (size_t col = 0; col < cells->cols; col++)
        gaps += !(walls_of(*maze_code_at(cells, last_row, col), layout) >> layout.flat & 1);
    return gaps <= 1;
}

static bool check_maze(const struct maze_cells *cells, bool *is_sound, struct error *err)
{
    struct maze maze = {0};
    struct maze_stats stats = {0};
    const bool ok =
        maze_from_cells(&maze, cells, &(struct maze_hints){.use = MAZE_TO_QUERY}, err) &&
        (maze_measure(&maze.grid, &stats) || error_no_memory(err));

    *is_sound = stats.regions == 1 && stats.loops * CELLS_PER_LOOP <= cells->rows * cells->cols;
    maze_free(&maze);
    return ok;
}

static bool try_layout(struct maze_cells *cells, struct layout layout, struct error *err)
{
    struct maze_cells wide;
    bool is_sound;

    if (!maze_cells_init(&wide, cells->rows, cells->cols, err))
        return false;
    for (size_t i = 0; i < cells->rows * cells->cols; i++)
        wide.codes[i] = walls_of(cells->codes[i], layout);
    wide.polarity = MAZE_BITS_ARE_WALLS;
    maze_cells_mirror(&wide, layout.upright);
    maze_cells_mirror(&wide, layout.flat);

    const bool ok = check_maze(&wide, &is_sound, err);
    maze_cells_free(is_sound ? cells : &wide);
    if (is_sound)
        *cells = wide;
    return ok;
}

bool maze_widen_two_bit_codes(struct maze_cells *cells, struct error *err)
{
    const size_t count = cells->rows * cells->cols;
    unsigned bits = 0;

    for (size_t i = 0; i < count; i++)
        bits |= cells->codes[i];
    if (bits != BOTH_BITS || count < CELLS_MIN || MIN(cells->rows, cells->cols) < 3)
        return true;
    for (unsigned choice = 0; choice < 8 && cells->polarity == MAZE_BITS_UNKNOWN; choice++) {
        const struct layout layout = {choice & 4 ? MAZE_WEST : MAZE_EAST,
                                      choice & 4 ? MAZE_NORTH : MAZE_SOUTH, choice & 1,
                                      (choice & 2) == 0};

        if (is_closed(cells, layout) && !try_layout(cells, layout, err))
            return false;
    }
    return true;
}
