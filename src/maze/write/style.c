#include "maze/write/style.h"

#include <stdlib.h>

static const char ink_letters[MAZE_INKS + 1] = "# .oSG";

static void draw_ink(struct output *out, struct maze_look look, uint8_t ink)
{
    const bool colored = look.color && ink > MAZE_INK_FLOOR;

    if (colored)
        output_string(out, maze_ink_escapes[ink]);
    output_char(out, ink_letters[ink]);
    if (colored)
        output_string(out, MAZE_INK_RESET);
}

static void draw_blocks(struct output *out, struct maze_look look, struct maze_band band)
{
    if (look.color) {
        for (size_t x = 0; x < band.width; x++)
            draw_ink(out, look, band.row[x]);
        return;
    }

    char *room = output_reserve(out, band.width);
    if (room == NULL)
        return;
    for (size_t x = 0; x < band.width; x++)
        room[x] = ink_letters[band.row[x]];
    output_commit(out, room + band.width);
}

static const char *junction(struct maze_band band, size_t x)
{
    static const char *const by_arms[] = {"·", "╵", "╶", "└", "╷", "│", "┌", "├",
                                          "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"};
    const bool up = band.above != NULL && band.above[x] == MAZE_INK_WALL;
    const bool right = x + 1 < band.width && band.row[x + 1] == MAZE_INK_WALL;
    const bool down = band.below != NULL && band.below[x] == MAZE_INK_WALL;
    const bool left = x > 0 && band.row[x - 1] == MAZE_INK_WALL;

    return by_arms[up | right << 1 | down << 2 | left << 3];
}

static void draw_lines(struct output *out, struct maze_look look, struct maze_band band)
{
    /* By the parity of the row and the column. */
    static const char *const posts[2][2] = {{"+", "---"}, {"|", "###"}};
    static const char *const box[2][2] = {{NULL, "───"}, {"│", "███"}};

    for (size_t x = 0; x < band.width; x++) {
        const char *wall = (look.style == MAZE_STYLE_BOX ? box : posts)[band.index % 2][x % 2];

        if (band.row[x] == MAZE_INK_WALL || (band.index % 2 == 0 && x % 2 == 0)) {
            output_string(out, wall != NULL ? wall : junction(band, x));
        } else {
            output_repeat(out, ' ', x % 2);
            draw_ink(out, look, band.row[x]);
            output_repeat(out, ' ', x % 2);
        }
    }
}

void maze_draw_row(struct output *out, struct maze_look look, struct maze_band band)
{
    if (look.style == MAZE_STYLE_BLOCK)
        draw_blocks(out, look, band);
    else
        draw_lines(out, look, band);
    output_char(out, '\n');
}

struct drawing {
    struct output *out;
    struct maze_look look;
    const struct maze_plan *plan;
    size_t width, index;
    uint8_t *above, *walls, *row; /* The last row of cells, the walls below it, and the next row. */
};

static bool draw_cells(void *context, const uint8_t *cells)
{
    struct drawing *d = context;
    const bool is_first = d->index == 0, is_last = d->index + 1 == d->plan->rows;

    for (size_t col = 0; col < d->plan->cols; col++) {
        d->row[2 * col + 1] = MAZE_INK_FLOOR;
        d->row[2 * col + 2] = cells[col] & MAZE_OPEN_RIGHT ? MAZE_INK_FLOOR : MAZE_INK_WALL;
    }
    if (is_last)
        d->row[d->width - 2] = MAZE_INK_GOAL;
    if (is_first)
        d->row[1] = MAZE_INK_START;
    maze_draw_row(d->out, d->look,
                  (struct maze_band){is_first ? NULL : d->above, d->walls, d->row, 0, d->width});
    maze_draw_row(d->out, d->look, (struct maze_band){.row = d->row, .index = 1, d->width});

    for (size_t col = 0; col < d->plan->cols; col++)
        d->walls[2 * col + 1] = cells[col] & MAZE_OPEN_DOWN ? MAZE_INK_FLOOR : MAZE_INK_WALL;
    if (is_last)
        maze_draw_row(d->out, d->look, (struct maze_band){d->row, d->walls, NULL, 0, d->width});

    uint8_t *spare = d->above;
    d->above = d->row;
    d->row = spare;
    d->index++;
    return output_ok(d->out);
}

bool maze_draw_new(struct output *out, const struct maze_plan *plan, struct random *random,
                   enum maze_style style, struct error *err)
{
    const size_t width = 2 * plan->cols + 1;
    uint8_t *rows = calloc(3, width);

    if (rows == NULL)
        return error_no_memory(err);

    struct drawing drawing = {out,          {.style = style}, plan, width, 0, rows,
                              rows + width, rows + 2 * width};
    const bool ok = maze_generate(plan, random, (struct maze_row_sink){draw_cells, &drawing}, err);
    free(rows);
    return ok;
}
