#ifndef MAZE_FORMATS_CELLS_CELLS_H
#define MAZE_FORMATS_CELLS_CELLS_H

#include "maze/formats/hints.h"

/* A maze that is given as four bits for each cell, one for each of its sides. */

enum maze_side { MAZE_NORTH, MAZE_EAST, MAZE_SOUTH, MAZE_WEST, MAZE_SIDES };
enum maze_polarity { MAZE_BITS_UNKNOWN, MAZE_BITS_ARE_WALLS, MAZE_BITS_ARE_WAYS };

struct maze_cells {
    size_t rows, cols;
    uint8_t *codes; /* Row by row; each is below 16. */
    enum maze_polarity polarity;
    bool has_line_for_row; /* The rows stand on lines of their own, from the maze's first. */
};

/* All codes are 0. After a failure there is nothing to free. */
bool maze_cells_init(struct maze_cells *cells, size_t rows, size_t cols, struct error *err);
void maze_cells_free(struct maze_cells *cells);

static inline uint8_t *maze_code_at(const struct maze_cells *cells, size_t row, size_t col)
{
    return &cells->codes[row * cells->cols + col];
}

/* Where each wall is given only once, as `side` of a cell, gives it to the neighbour too. The
 * border that no cell speaks of becomes like the one across from it. */
void maze_cells_mirror(struct maze_cells *cells, enum maze_side side);

/* If the codes make a sound maze when read as two bits, one for each of two sides, gives them all
 * four, and sets their polarity. False if memory runs out. */
bool maze_widen_two_bit_codes(struct maze_cells *cells, struct error *err);

/* Whether numbers that nothing else vouches for are such codes, perhaps with a few faults. */
bool maze_are_wall_codes(const struct maze_cells *cells);

/* Works out which bit is which side, and gives the maze its grid and its ends. Fails if two
 * neighbours disagree about the wall between them. */
bool maze_from_cells(struct maze *maze, const struct maze_cells *cells,
                     const struct maze_hints *hints, struct error *err);

#endif
