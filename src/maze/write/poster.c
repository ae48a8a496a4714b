#include "maze/write/poster.h"

#include <stdlib.h>

#include "base/grid_text.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "maze/drawn/drawing.h"
#include "maze/formats/format.h"

/* Lengths are in pixels, 96 to an inch. */
enum {
    PAPER_MARGIN = 48,
    PLAIN_MARGIN = 12,
    TITLE_SIZE = 28,
    CAPTION_SIZE = 15,
    FOOTER_SIZE = 12,
    GUTTER = 12,
    ARROW_ROOM = 2 * MAZE_SVG_SQUARE, /* Round each maze, in the maze's own scale. */
};

const char *const maze_paper_names[] = {"fit", "a4", "letter", NULL};

static const struct svg_point paper_sizes[] = {
    [MAZE_PAPER_A4] = {210 / 25.4 * 96, 297 / 25.4 * 96},
    [MAZE_PAPER_LETTER] = {8.5 * 96, 11 * 96},
};

struct maze_tile {
    struct output elements, caption;
    struct svg_point size;
};

/* The first line above the rows that has a letter in it. */
static struct span title_of(const struct maze *maze)
{
    struct span above = {maze->text.text, 0}, line;

    if (maze->format == &maze_format_drawn && maze->in_place)
        above.len = (size_t)(maze->drawing->lines[maze->drawing->area.top].text - above.text);
    while (above.len > 0) {
        struct maze_glyph glyph;

        span_split(above, span_has(above, '\n') ? '\n' : '\r', &line, &above);
        line.len -= line.len > 0 && line.text[line.len - 1] == '\r';
        if (grid_text_is_fence(line) || grid_text_column_labels(line).count > 2)
            continue;
        for (struct span rest = line; maze_next_glyph(&rest, &glyph);)
            if (maze_glyph_is_letter(glyph.code))
                return span_trim(line);
    }
    return above;
}

/* The square of the border that an end lies in or beside, and the way out through it. */
static bool find_gate(const struct maze_grid *grid, size_t end, struct maze_point *gate,
                      unsigned *direction)
{
    for (*direction = 0; *direction < MAZE_DIRECTIONS; *direction += 2) {
        const size_t at = end + (grid->step - 1) * maze_offset(grid, *direction);
        const struct maze_point beyond = maze_point_of(grid, at + maze_offset(grid, *direction));

        *gate = maze_point_of(grid, at);
        if (maze_is_open(grid, at) && (beyond.row >= grid->rows || beyond.col >= grid->cols))
            return true;
    }
    return false;
}

/* An arrow outside the border, which points in at the start and out at a goal. */
static void draw_gate(struct output *out, const struct maze *maze, size_t end, bool is_start)
{
    struct maze_point gate;
    unsigned direction;

    if (!find_gate(&maze->grid, end, &gate, &direction))
        return;

    const struct svg_point centre = maze_svg_centre(gate);
    output_format(out, "<g transform='translate(%.0f %.0f) rotate(%u)'>", centre.x, centre.y,
                  45 * direction);
    if (maze->has_trail && maze->grid.step > 1)
        output_format(out,
                      "<path d='M0 0v%d' stroke='#e03131' stroke-width='5' "
                      "stroke-linecap='round'/>",
                      MAZE_SVG_SQUARE);
    output_format(out, "<path d='%s' fill='#212529'/>",
                  is_start ? "M0 -7l8 -13h-5v-11h-6v11h-5z" : "M0 -32l8 13h-5v11h-6v-11h-5z");
    svg_end_group(out);
}

static void draw_gates(struct output *out, const struct maze *maze)
{
    if (maze->start_source == MAZE_FROM_OPENING)
        draw_gate(out, maze, maze->ends.start, true);
    for (size_t i = 0; i < maze->ends.goals.count && maze->goal_source == MAZE_FROM_OPENING; i++)
        draw_gate(out, maze, maze->ends.goals.at[i], false);
}

static void free_tile(struct maze_tile *tile)
{
    output_free(&tile->elements);
    output_free(&tile->caption);
}

static bool draw_tile(struct maze_tile *tile, struct maze *maze, struct maze_look look,
                      struct error *err)
{
    struct maze_canvas canvas;
    const bool ok = maze_canvas_from_trail(&canvas, maze, maze_shading_of(maze, look), err);

    if (ok) {
        tile->size = maze_svg_centre((struct maze_point){canvas.rows, canvas.cols});
        tile->size.x += 2 * ARROW_ROOM;
        tile->size.y += 2 * ARROW_ROOM;
        maze_canvas_outline(&canvas);
        maze_svg_draw(&tile->elements, &canvas, maze, false);
        draw_gates(&tile->elements, maze);
        output_span(&tile->caption, title_of(maze));
    }
    maze_canvas_free(&canvas);
    return ok &&
           ((output_ok(&tile->elements) && output_ok(&tile->caption)) || error_no_memory(err));
}

bool maze_poster_add(struct maze_poster *poster, struct maze *maze, struct maze_look look,
                     struct error *err)
{
    struct maze_tile tile = {.elements = output_in_memory(), .caption = output_in_memory()};
    struct maze_tile *tiles =
        array_reserve(poster->tiles, &poster->capacity, poster->count + 1, sizeof tile);

    if (tiles == NULL)
        return error_no_memory(err);
    poster->tiles = tiles;
    if (!draw_tile(&tile, maze, look, err)) {
        free_tile(&tile);
        return false;
    }
    tiles[poster->count++] = tile;
    return true;
}

/* Shrinks a line of text to fit `width`. Latin letters are about 0.6 of their size wide, and those
 * from U+2E80 on, of East Asia, are square. */
static void write_fitted(struct output *out, struct svg_point centre, double size, double width,
                         const char *style, struct span text)
{
    double ems = 0;
    uint32_t code;

    for (size_t i = 0; i < text.len; ems += code >= 0x2E80 ? 1 : 0.62)
        i += utf8_decode(text.text + i, text.len - i, &code);
    if (text.len > 0)
        svg_text(out, centre, MIN(size, width / ems), style, text);
}

struct layout {
    struct svg_point page, corner, slot; /* `corner` is that of the first slot. */
    double margin, caption_height;
    size_t columns;
};

static struct layout lay_out(const struct maze_poster *poster)
{
    const size_t columns =
        poster->paper == MAZE_PAPER_FIT ? MIN(poster->columns, poster->count) : poster->columns;
    const size_t rows = (poster->count + columns - 1) / columns;
    const double margin = poster->paper == MAZE_PAPER_FIT ? PLAIN_MARGIN : PAPER_MARGIN;
    const double top = margin + (poster->title != NULL ? 2 * TITLE_SIZE : 0);
    const double bottom = margin + (poster->footer != NULL ? 2 * FOOTER_SIZE : 0);
    struct layout layout = {
        paper_sizes[poster->paper], {margin, top}, .margin = margin, .columns = columns};

    for (const struct maze_tile *tile = poster->tiles; tile < poster->tiles + poster->count;
         tile++) {
        layout.slot.x = MAX(layout.slot.x, tile->size.x);
        layout.slot.y = MAX(layout.slot.y, tile->size.y);
        if (tile->caption.len > 0)
            layout.caption_height = CAPTION_SIZE + GUTTER;
    }
    if (poster->paper == MAZE_PAPER_FIT)
        layout.page = (struct svg_point){
            2 * margin + (double)columns * layout.slot.x,
            top + bottom + (double)rows * (layout.slot.y + layout.caption_height)};
    layout.slot = (struct svg_point){(layout.page.x - 2 * margin) / (double)columns,
                                     (layout.page.y - top - bottom) / (double)rows};
    return layout;
}

/* On paper each maze fills its slot. The caption stays just above it. */
static void write_tile(struct output *out, const struct maze_poster *poster,
                       const struct layout *layout, size_t index)
{
    const struct maze_tile *tile = &poster->tiles[index];
    const size_t row = index / layout->columns, col = index % layout->columns;
    const double caption_height = MIN(layout->caption_height, layout->slot.y / 2);
    const double height = layout->slot.y - caption_height;
    const double scale = poster->paper == MAZE_PAPER_FIT
                             ? 1
                             : MIN(layout->slot.x / tile->size.x, height / tile->size.y);
    const double centre = layout->corner.x + ((double)col + 0.5) * layout->slot.x;
    const double top = layout->corner.y + (double)row * layout->slot.y + caption_height +
                       (height - scale * tile->size.y) / 2;

    write_fitted(out, (struct svg_point){centre, top - caption_height / 3}, CAPTION_SIZE,
                 layout->slot.x, "font-weight='bold' fill='#212529'", output_text(&tile->caption));
    output_format(out, "<g transform='translate(%.6g %.6g) scale(%.6g) translate(%d %d)'>\n",
                  centre - scale * tile->size.x / 2, top, scale, ARROW_ROOM, ARROW_ROOM);
    output_append(out, &tile->elements);
    svg_end_group(out);
}

static void write_page(struct output *out, const struct maze_poster *poster)
{
    const struct layout layout = lay_out(poster);
    const double centre = layout.page.x / 2, width = layout.page.x - 2 * layout.margin;

    svg_begin(out, layout.page, span_of(poster->title != NULL ? poster->title : "Mazes"));
    svg_rect(out, (struct svg_point){0, 0}, layout.page, "fill='#fff'");
    if (poster->title != NULL) {
        const double rule = layout.corner.y - GUTTER;

        write_fitted(out, (struct svg_point){centre, layout.margin + TITLE_SIZE / 2.0}, TITLE_SIZE,
                     width, "font-weight='bold' fill='#212529'", span_of(poster->title));
        svg_line(out, (struct svg_point){layout.margin, rule},
                 (struct svg_point){layout.margin + width, rule}, "stroke='#adb5bd'");
    }
    for (size_t i = 0; i < poster->count; i++)
        write_tile(out, poster, &layout, i);
    if (poster->footer != NULL)
        write_fitted(out,
                     (struct svg_point){centre, layout.page.y - layout.margin - FOOTER_SIZE / 2.0},
                     FOOTER_SIZE, width, "fill='#495057'", span_of(poster->footer));
    svg_end(out);
}

void maze_poster_finish(struct maze_poster *poster, struct output *out)
{
    if (poster->count > 0)
        write_page(out, poster);
    for (size_t i = 0; i < poster->count; i++)
        free_tile(&poster->tiles[i]);
    free(poster->tiles);
}
