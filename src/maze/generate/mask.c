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

/* Takes the next field off `rest`, without the spaces, quotes and brackets round it. False if it
 * has more than one character. */
static bool take_field(struct span *rest, char separator, enum shade *shade)
{
    struct maze_glyph glyph;
    struct span field;
    size_t count = 0;

    span_split(*rest, separator, &field, rest);
    for (*shade = SPACE; maze_next_glyph(&field, &glyph);) {
        if (!maze_glyph_in(glyph.code, " \t\"[]")) {
            *shade = shade_of(glyph);
            count++;
        }
    }
    return count <= 1;
}

static bool has_fields(struct span line, char separator)
{
    bool ok = span_has(line, separator);
    enum shade shade;

    while (ok && line.len > 0)
        ok = take_field(&line, separator, &shade);
    return ok;
}

/* What stands between the squares of most lines; or NUL. Spaces do only among zeros and ones. */
static char separator_of(struct span text)
{
    for (const char *separator = span_has(text, '0') ? ",;\t " : ",;\t"; *separator != '\0';
         separator++) {
        size_t with = 0, without = 0;

        for (struct span rest = text, line; rest.len > 0;) {
            span_split(rest, '\n', &line, &rest);
            if (span_trim(line).len > 0)
                ++*(has_fields(line, *separator) ? &with : &without);
        }
        if (with > 0 && with >= without)
            return *separator;
    }
    return '\0';
}

/* Takes the next character or field off `line`, and says how many squares it fills. */
static size_t take_squares(struct span *line, char separator, size_t column, enum shade *shade)
{
    struct maze_glyph glyph;

    *shade = SPACE;
    if (separator != '\0')
        return take_field(line, separator, shade) && (separator != ' ' || *shade != SPACE);
    if (!maze_next_glyph(line, &glyph)) {
        line->len = 0;
        return 0;
    }
    *shade = shade_of(glyph);
    return glyph.text.text[0] == '\t' ? TAB_COLUMNS - column % TAB_COLUMNS : 1;
}

static bool add_line(struct sketch *sketch, struct span line, char separator, size_t number,
                     struct error *err)
{
    size_t cols = 0, spaces = 0;

    while (line.len > 0) {
        enum shade shade;
        const size_t count = take_squares(&line, separator, cols + spaces, &shade);

        if (shade == SPACE) {
            spaces += count;
            continue;
        }
        output_repeat(&sketch->shades, END, cols == 0 ? sketch->empty_rows : 0);
        output_repeat(&sketch->shades, SPACE, spaces);
        output_char(&sketch->shades, (char)shade);
        sketch->counts[SPACE] += spaces;
        sketch->counts[shade]++;
        cols += spaces + 1;
        spaces = 0;
    }
    if (cols == 0) {
        sketch->empty_rows += sketch->rows > 0;
        return true;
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

static bool has_control_byte(struct span line)
{
    for (size_t i = 0; i < line.len; i++)
        if ((uint8_t)line.text[i] < ' ' && !span_has(span_of("\t\033"), line.text[i]))
            return true;
    return false;
}

/* Ends each line in LF, and empties the fences of Markdown. */
static bool read_lines(struct input *in, struct output *text, struct error *err)
{
    struct span line;

    in->line_limit = LINE_BYTES_MAX;
    while (output_ok(text) && input_line(in, &line)) {
        if (has_control_byte(line))
            return error_at(err, in->line,
                            "the mask is neither text nor a picture that can be read");
        output_span(text, grid_text_is_fence(line) ? span_of("") : line);
        output_char(text, '\n');
    }
    return (input_ok(in) || error_set(err, "the mask cannot be read")) &&
           (output_ok(text) || error_no_memory(err));
}

/* Among lines of fields, any other is a title. */
static bool read_text(struct maze_mask *mask, struct input *in, struct error *err)
{
    struct sketch sketch = {.shades = output_in_memory()};
    struct output text = output_in_memory();
    bool ok = read_lines(in, &text, err);
    struct span rest = output_text(&text), line;
    const char separator = separator_of(rest);

    for (size_t number = 1; ok && rest.len > 0; number++) {
        span_split(rest, '\n', &line, &rest);
        if (separator == '\0' || has_fields(line, separator))
            ok = add_line(&sketch, line, separator, number, err);
    }
    ok = ok && fill_from_sketch(mask, &sketch, err);
    output_free(&sketch.shades);
    output_free(&text);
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
