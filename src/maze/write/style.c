#include "maze/write/style.h"

#include <stdlib.h>

static const char paint_letters[MAZE_PAINTS + 1] = "# .oSG";

/* `margin` spaces stand on either side. A shade of distance is a background, or else a digit. */
static void draw_paint(struct output *out, struct maze_text_look look, uint8_t paint, size_t margin)
{
    const bool colored = look.color && paint > MAZE_PAINT_FLOOR;

    if (colored && paint >= MAZE_PAINTS) {
        const uint32_t color = maze_paint_color(paint, MAZE_SHADE_DISTANCE);

        output_format(out, "\033[48;2;%u;%u;%um%*s" MAZE_PALETTE_RESET, color >> 16,
                      color >> 8 & 0xFF, color & 0xFF, (int)(2 * margin + 1), "");
        return;
    }
    output_repeat(out, ' ', margin);
    if (colored)
        output_string(out, maze_palette_escapes[paint]);
    if (paint >= MAZE_PAINTS)
        output_char(out,
                    (char)('0' + MIN(((paint - MAZE_PAINTS) * 10 + 5) / (MAZE_SHADES - 1), 9)));
    else if (paint == MAZE_PAINT_PATH && look.mark != NULL)
        output_string(out, look.mark);
    else
        output_char(out, paint_letters[paint]);
    if (colored)
        output_string(out, MAZE_PALETTE_RESET);
    output_repeat(out, ' ', margin);
}

static void draw_blocks(struct output *out, struct maze_text_look look, struct maze_band band)
{
    if (look.color || look.mark != NULL || look.has_shades) {
        for (size_t x = 0; x < band.width; x++)
            draw_paint(out, look, band.row[x], 0);
        return;
    }

    char *room = output_reserve(out, band.width);
    if (room == NULL)
        return;
    for (size_t x = 0; x < band.width; x++)
        room[x] = paint_letters[band.row[x]];
    output_commit(out, room + band.width);
}

static const char *junction(struct maze_band band, size_t x)
{
    static const char *const by_arms[] = {"·", "╵", "╶", "└", "╷", "│", "┌", "├",
                                          "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"};
    const bool up = band.above != NULL && band.above[x] == MAZE_PAINT_WALL;
    const bool right = x + 1 < band.width && band.row[x + 1] == MAZE_PAINT_WALL;
    const bool down = band.below != NULL && band.below[x] == MAZE_PAINT_WALL;
    const bool left = x > 0 && band.row[x - 1] == MAZE_PAINT_WALL;

    return by_arms[up | right << 1 | down << 2 | left << 3];
}

static void draw_lines(struct output *out, struct maze_text_look look, struct maze_band band)
{
    /* By the parity of the row and the column. */
    static const char *const posts[2][2] = {{"+", "---"}, {"|", "###"}};
    static const char *const box[2][2] = {{NULL, "───"}, {"│", "███"}};

    for (size_t x = 0; x < band.width; x++) {
        const char *wall = (look.style == MAZE_STYLE_BOX ? box : posts)[band.index % 2][x % 2];

        if (band.row[x] == MAZE_PAINT_WALL || (band.index % 2 == 0 && x % 2 == 0))
            output_string(out, wall != NULL ? wall : junction(band, x));
        else
            draw_paint(out, look, band.row[x], x % 2);
    }
}

void maze_draw_row(struct output *out, struct maze_text_look look, struct maze_band band)
{
    if (look.style == MAZE_STYLE_BLOCK)
        draw_blocks(out, look, band);
    else
        draw_lines(out, look, band);
    output_char(out, '\n');
}

struct drawing {
    struct output *out;
    struct maze_text_look look;
    const struct maze_plan *plan;
    size_t width, index;
    uint8_t *above, *walls, *row; /* The last row of cells, the walls below it, and the next row. */
};

static uint8_t floor_if(unsigned is_open)
{
    return is_open ? MAZE_PAINT_FLOOR : MAZE_PAINT_WALL;
}

static uint8_t paint_of_cell(uint8_t cell)
{
    if (LIKELY(cell <= (MAZE_OPEN_RIGHT | MAZE_OPEN_DOWN)))
        return MAZE_PAINT_FLOOR;
    if (cell & (MAZE_CELL_START | MAZE_CELL_GOAL))
        return cell & MAZE_CELL_START ? MAZE_PAINT_START : MAZE_PAINT_GOAL;
    return floor_if(!(cell & MAZE_CELL_SOLID));
}

static bool draw_cells(void *context, const uint8_t *cells)
{
    struct drawing *d = context;
    const bool is_first = d->index == 0, is_last = d->index + 1 == d->plan->rows;

    for (size_t col = 0; is_first && col < d->plan->cols; col++)
        d->walls[2 * col + 1] = floor_if(cells[col] & MAZE_GATE_UP);
    d->row[0] = floor_if(cells[0] & MAZE_GATE_LEFT);
    for (size_t col = 0; col < d->plan->cols; col++) {
        d->row[2 * col + 1] = paint_of_cell(cells[col]);
        d->row[2 * col + 2] = floor_if(cells[col] & MAZE_OPEN_RIGHT);
    }
    maze_draw_row(d->out, d->look,
                  (struct maze_band){is_first ? NULL : d->above, d->walls, d->row, 0, d->width});
    maze_draw_row(d->out, d->look, (struct maze_band){.row = d->row, .index = 1, d->width});

    for (size_t col = 0; col < d->plan->cols; col++)
        d->walls[2 * col + 1] = floor_if(cells[col] & MAZE_OPEN_DOWN);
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
