#include "maze/generate/mask.h"

#include <stdlib.h>

#include "base/grid_text.h"
#include "base/output.h"
#include "draw/raster/format.h"
#include "maze/text/glyph.h"

enum { TAB_COLUMNS = 8, LINE_BYTES_MAX = 1 << 26 };

/* What a character of a text mask looks like. Each line of them ends in END. */
enum shade { SPACE, DOT, CROSS, SOLID, SHADES, END = '\n' };

struct sketch {
    struct output shades;
    size_t counts[SHADES]; /* Spaces at the end of a line are left out. */
    size_t rows, cols;     /* So are empty lines at either end. */
    size_t empty_rows;     /* Since the last that was not. */
};

static enum shade shade_of(struct maze_glyph glyph)
{
    if (span_blank_size(glyph.text) > 0)
        return SPACE;
    if (maze_glyph_in(glyph.code, ".0-_·・．□◻⬜░"))
        return DOT;
    return maze_glyph_in(glyph.code, "Xx") ? CROSS : SOLID;
}

/* The character that stands between every two squares, as in "0,1,1"; or NUL. */
static char separator_of(struct span line)
{
    line = span_trim(line);
    if (line.len < 3 || !span_has(span_of(",;\t"), line.text[1]))
        return '\0';
    return line.text[1];
}

static bool add_line(struct sketch *sketch, struct span line, size_t number, struct error *err)
{
    const char separator = separator_of(line);
    struct maze_glyph glyph;
    size_t cols = 0, spaces = 0;

    if (span_trim(line).len == 0) {
        sketch->empty_rows += sketch->rows > 0;
        return true;
    }
    output_repeat(&sketch->shades, END, sketch->empty_rows);
    while (maze_next_glyph(&line, &glyph)) {
        const enum shade shade = shade_of(glyph);

        if (glyph.code < ' ' && glyph.code != '\t')
            return error_at(err, number, "the mask is neither text nor a picture that can be read");
        if (glyph.code == (uint32_t)separator)
            continue;
        if (shade == SPACE) {
            spaces += glyph.code == '\t' ? TAB_COLUMNS - (cols + spaces) % TAB_COLUMNS : 1;
            continue;
        }
        output_repeat(&sketch->shades, SPACE, spaces);
        output_char(&sketch->shades, (char)shade);
        sketch->counts[SPACE] += spaces;
        sketch->counts[shade]++;
        cols += spaces + 1;
        spaces = 0;
    }
    output_char(&sketch->shades, END);
    sketch->rows += sketch->empty_rows + 1;
    sketch->empty_rows = 0;
    sketch->cols = MAX(sketch->cols, cols);
    if (sketch->cols > MAZE_CELLS_MAX / sketch->rows)
        return error_at(err, number, "the mask is past the limit of %d cells", MAZE_CELLS_MAX);
    return output_ok(&sketch->shades) || error_no_memory(err);
}

/* Dots are background to a shape that is drawn in anything else. But alone they are the shape, and
 * so they are where X crosses out all four corners. */
static bool dots_are_inside(const struct sketch *sketch)
{
    const struct span shades = output_text(&sketch->shades);
    const size_t line_len = sketch->cols + 1;

    if (sketch->counts[SOLID] > 0 || sketch->counts[CROSS] == 0)
        return sketch->counts[SOLID] == 0;
    if (shades.len != sketch->rows * line_len)
        return false;

    const char *last = shades.text + shades.len - line_len;
    return sketch->counts[DOT] > 0 && shades.text[0] == CROSS && last[0] == CROSS &&
           shades.text[sketch->cols - 1] == CROSS && last[sketch->cols - 1] == CROSS;
}

static bool fill_from_sketch(struct maze_mask *mask, const struct sketch *sketch, struct error *err)
{
    if (sketch->rows == 0 || sketch->cols == 0)
        return error_set(err, "the mask has no room: it is empty");

    const struct span shades = output_text(&sketch->shades);
    const bool dots = dots_are_inside(sketch);
    *mask = (struct maze_mask){calloc(sketch->rows, sketch->cols), sketch->rows, sketch->cols};
    if (mask->inside == NULL)
        return error_no_memory(err);
    for (size_t i = 0, row = 0, col = 0; i < shades.len; i++) {
        if (shades.text[i] == END) {
            row++;
            col = 0;
        } else {
            mask->inside[row * mask->cols + col++] =
                shades.text[i] != SPACE && (shades.text[i] == DOT) == dots;
        }
    }
    return true;
}

static bool read_text(struct maze_mask *mask, struct input *in, struct error *err)
{
    struct sketch sketch = {.shades = output_in_memory()};
    struct span line;
    bool ok = true;

    in->line_limit = LINE_BYTES_MAX;
    while (ok && input_line(in, &line))
        ok = grid_text_is_fence(line) || add_line(&sketch, line, in->line, err);
    ok = ok && (input_ok(in) || error_set(err, "the mask cannot be read")) &&
         fill_from_sketch(mask, &sketch, err);
    output_free(&sketch.shades);
    return ok;
}

static bool read_picture(struct maze_mask *mask, struct input *in, struct error *err)
{
    struct raster raster;
    struct raster_file file;

    if (!raster_read(in, &raster, &file, err))
        return false;
    *mask = (struct maze_mask){raster_dark_pixels(&raster), raster.height, raster.width};
    raster_free(&raster);
    return mask->inside != NULL || error_no_memory(err);
}

bool maze_mask_read(struct maze_mask *mask, struct input *in, bool invert, struct error *err)
{
    if (!(raster_format_at(in, 0) != NULL ? read_picture : read_text)(mask, in, err))
        return false;
    for (size_t i = 0; invert && i < mask->rows * mask->cols; i++)
        mask->inside[i] = !mask->inside[i];
    return true;
}
