/* Micromouse .maz files: a byte for each cell, column by column from the bottom left. */
#include "maze/formats/cells/cells.h"
#include "maze/formats/format.h"

enum { CLASSIC_SIDE = 16, HALF_SIZE_SIDE = 32, WALL_BITS = 15 };

static bool has_wall(const struct input *in, size_t index, enum maze_side side)
{
    return ((uint8_t)input_buffered(in).text[index] >> side & 1U) != 0;
}

/* The first column has the border on its west. Such bytes are control characters, and a text has
 * no more than three kinds of those: tab, LF and CR. */
static bool begins(struct input *in, size_t offset, const struct maze_hints *hints)
{
    bool is_text = true;

    (void)hints;
    for (size_t i = 0; offset == 0 && i < CLASSIC_SIDE; i++) {
        if (!input_need(in, i + 1) || !has_wall(in, i, MAZE_WEST) || !has_wall(in, 0, MAZE_SOUTH) ||
            (uint8_t)input_buffered(in).text[i] > WALL_BITS)
            return false;
        is_text &= span_has(span_of("\t\n\r"), input_buffered(in).text[i]);
    }
    return !is_text;
}

/* In a classic maze the first 32 bytes are two columns, and the second is open to the first. */
static size_t side_of(struct input *in)
{
    if (!input_need(in, (size_t)HALF_SIZE_SIDE * HALF_SIZE_SIDE))
        return CLASSIC_SIDE;
    for (size_t i = 0; i < HALF_SIZE_SIDE; i++)
        if (!has_wall(in, i, MAZE_WEST) || !has_wall(in, i * HALF_SIZE_SIDE, MAZE_SOUTH))
            return CLASSIC_SIDE;
    return HALF_SIZE_SIDE;
}

static bool read_bytes(struct input *in, const struct maze_hints *hints, struct maze *maze,
                       struct error *err)
{
    const size_t side = side_of(in);
    struct maze_cells cells;

    if (!input_need(in, side * side))
        return error_set(err, "the .maz file is cut short: it has %zu of %zu bytes",
                         input_buffered(in).len, side * side);
    maze->text = (struct span){input_buffered(in).text, side * side};
    maze->form = "maz";
    maze->is_micromouse = true;
    if (!maze_cells_init(&cells, side, side, err))
        return false;
    for (size_t i = 0; i < side * side; i++)
        *maze_code_at(&cells, side - 1 - i % side, i / side) = maze->text.text[i] & WALL_BITS;
    cells.polarity = MAZE_BITS_ARE_WALLS;

    const bool ok = maze_from_cells(maze, &cells, hints, err);
    maze_cells_free(&cells);
    return ok;
}

const struct maze_format maze_format_maz = {
    .kind_of = &maze_format_codes, .begins = begins, .read_bytes = read_bytes};
