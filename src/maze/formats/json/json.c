/* Mazes in JSON: the grids in the value, with the ends that their keys give. */
#include "maze/formats/json/json.h"

#include <errno.h>
#include <stdlib.h>

#include "base/number.h"
#include "maze/drawn/parse.h"
#include "maze/formats/cells/codes.h"
#include "maze/formats/format.h"
#include "maze/formats/page.h"
#include "maze/text/body.h"

enum { GAP_LINES_MAX = 128 }; /* Between two mazes that are drawn in place. */

/* A value, from its first maze to its last. */
struct series {
    json_t *root, *kept;
    struct maze_json_grids mazes;
    size_t next;
    size_t bytes;     /* Of its text, that no maze has taken. */
    bool is_in_place; /* As every maze so far was. */
};

/* Python prints single quotes, True and False; C and Java have braces for brackets. */
static void respell(char *text, size_t len)
{
    const bool has_keys = memchr(text, ':', len) != NULL;
    bool is_quoted = false;

    for (char *c = text; c < text + len; c++) {
        is_quoted ^= *c == '\'';
        if (*c == '\'')
            *c = '"';
        else if (!is_quoted && !has_keys && (*c == '{' || *c == '}'))
            *c = *c == '{' ? '[' : ']';
        else if (!is_quoted)
            *c = ascii_lower(*c);
    }
}

/* After a failure, errno is ENOMEM if that was the cause, which jansson may take for a fault of
 * syntax. */
static json_t *load(struct span text, json_error_t *error)
{
    errno = 0;
    if (span_has(text, '"'))
        return json_loadb(text.text, text.len, 0, error);

    char *copy = malloc(text.len);
    if (copy == NULL)
        return NULL;
    respell(memcpy(copy, text.text, text.len), text.len);

    json_t *root = json_loadb(copy, text.len, 0, error);
    free(copy);
    return root;
}

static struct span text_of(const struct input *in, const struct maze_json_extent *extent)
{
    return (struct span){input_buffered(in).text + extent->from, extent->to - extent->from};
}

/* Rows on lines of their own are a drawing, if there is nothing else or if it is no JSON: it may
 * be a program's list, or have a path of ours drawn on it. */
static bool begins(struct input *in, size_t offset, const struct maze_hints *hints)
{
    struct maze_json_extent extent;
    json_error_t error = {0};

    if (!maze_json_find_extent(in, offset, &extent))
        return false;
    if (hints->format != NULL || !extent.is_closed || !extent.has_row_a_line)
        return true;
    if (extent.is_bare_grid || !span_has(span_of(" \t\r\n{["), input_buffered(in).text[0]))
        return false; /* A drawing keeps its title. */

    json_t *root = load(text_of(in, &extent), &error);
    const bool is_json = root != NULL || errno == ENOMEM;
    json_decref(root);
    return is_json;
}

/* Gives the drawing the lines of `text`, and returns their number; 0 for lack of memory. */
static size_t split_lines(struct maze_drawing *drawing, struct span text)
{
    size_t count = maze_count_newlines(text);
    free(drawing->own_lines);
    drawing->own_lines = calloc(count + 1, sizeof *drawing->own_lines);
    if (drawing->own_lines == NULL)
        return 0;
    for (count = 0; text.len > 0; count++) {
        struct span *line = &drawing->own_lines[count];

        span_split(text, '\n', line, &text);
        line->len -= line->len > 0 && line->text[line->len - 1] == '\r';
    }
    return count;
}

static bool spells(struct span square, json_t *value)
{
    double number;

    if (json_is_string(value))
        return span_is(square, json_string_value(value));
    return !json_is_number(value) ||
           (number_parse_real(square, &number) && number == json_number_value(value));
}

static bool has_squares(struct span line, struct maze_cut cut, json_t *row)
{
    struct maze_cursor cursor = maze_cursor_on(line, cut);
    struct span square;
    size_t count = 0;

    if (json_is_string(row))
        return cut.quoted && span_is(cursor.rest, json_string_value(row));
    while (maze_next_square(&cursor, &square))
        if (!spells(square, json_array_get(row, count++)))
            return false;
    return cut.kind == MAZE_CUT_FIELDS && count == json_array_size(row) && !span_has(line, '\\');
}

/* If each row stands on a line of its own, the path can be drawn there. */
static bool find_rows_in_place(const struct maze_json_grid *grid, const struct span *lines,
                               size_t count, const struct maze_hints *hints, struct maze_body *body)
{
    const size_t rows = json_array_size(grid->value);

    if (rows < 2 || !maze_find_body(lines, count, body))
        return false;
    /* Keys beside the rows may have passed for rows. */
    for (const size_t end = body->first + body->count; body->first + rows <= end; body->first++) {
        const struct maze_cut cut = maze_choose_cut(lines + body->first, rows, hints->unit, false);
        size_t sound = 0;

        while (sound < rows &&
               has_squares(lines[body->first + sound], cut, json_array_get(grid->value, sound)))
            sound++;
        body->count = rows;
        if (sound == rows)
            return true;
    }
    return false;
}

static struct span first_lines(struct span text, size_t count)
{
    struct span rest = text, line;

    while (count-- > 0 && rest.len > 0)
        span_split(rest, '\n', &line, &rest);
    return (struct span){text.text, text.len - rest.len};
}

/* The maze's text then ends with its rows, if another maze follows. */
static bool read_in_place(const struct series *series, const struct maze_hints *hints,
                          struct maze *maze, struct error *err)
{
    const struct maze_json_grid *grid = &series->mazes.at[series->next];
    struct maze_drawing *drawing = maze->drawing;
    const size_t reach =
        series->next == 0 ? SIZE_MAX : json_array_size(grid->value) + GAP_LINES_MAX;
    const size_t count = split_lines(drawing, first_lines(maze->text, reach));
    struct maze_body body;

    if (count == 0)
        return error_no_memory(err);
    maze->in_place = find_rows_in_place(grid, drawing->own_lines, count, hints, &body);
    if (!maze->in_place)
        return true;
    if (series->next + 1 < series->mazes.count && body.first + body.count < count)
        maze->text.len =
            (size_t)(drawing->own_lines[body.first + body.count].text - maze->text.text);
    maze->line += body.first;
    return maze_parse_rows(
        maze, (struct maze_rows){drawing->own_lines + body.first, body.count, .cut = NULL}, hints,
        err);
}

static bool read_text(struct maze_json_content *content, struct maze_hints hints, struct maze *maze,
                      struct error *err)
{
    static const struct maze_cut fields = {MAZE_CUT_FIELDS, .separator = MAZE_JSON_SEPARATOR};
    static const struct maze_cut chars = {MAZE_CUT_CHARS, .separator = 0};
    const size_t count = split_lines(maze->drawing, output_text(&content->text));
    const struct maze_rows rows = {
        maze->drawing->own_lines,
        count,
        content->has_fields      ? &fields
        : content->walls != NULL ? &chars
                                 : NULL,
        .is_bare = content->has_fields || content->walls != NULL,
    };

    if (count == 0)
        return error_no_memory(err);
    if (content->walls != NULL && hints.wall_count == 0) {
        hints.walls = &content->walls;
        hints.wall_count = 1;
    }
    return maze_parse_rows(maze, rows, &hints, err);
}

/* Rows of numbers may be codes for walls. */
static bool find_codes(struct maze_json_content *content, const struct maze_hints *hints,
                       struct maze *maze, struct error *err)
{
    const size_t count = split_lines(maze->drawing, output_text(&content->text));

    if (count == 0)
        return error_no_memory(err);
    return maze_cells_from_lines(&content->cells, maze->drawing->own_lines, count, hints, err);
}

static bool read_content(const struct series *series, struct maze_json_content *content,
                         struct maze_hints hints, struct maze *maze, struct error *err)
{
    struct maze_stated_ends ends = maze_header_ends(&content->ends);

    ends.counts_from_zero = true;
    ends.line = maze->line;
    hints.stated = &ends;
    if (content->cells.codes == NULL &&
        !((output_ok(&content->text) || error_no_memory(err)) && maze_add_drawing(maze, err) &&
          find_codes(content, &hints, maze, err)))
        return false;
    if (content->cells.codes != NULL) {
        maze_drawing_free(maze->drawing);
        maze->drawing = NULL;
        return maze_from_cells(maze, &content->cells, &hints, err);
    }
    if (series->is_in_place && !read_in_place(series, &hints, maze, err))
        return false;
    return maze->in_place || read_text(content, hints, maze, err);
}

static bool read_maze(const struct series *series, const struct maze_hints *hints,
                      struct maze *maze, struct error *err)
{
    const struct maze_json_grid *grid = &series->mazes.at[series->next];
    struct maze_json_content content = {.text = output_in_memory()};

    maze_json_add_ends(grid->parent, &content.ends);
    if (content.ends.starts.count + content.ends.goals.count == 0 &&
        series->mazes.count + series->mazes.rivals == 1)
        maze_json_add_ends(series->root, &content.ends);
    if (series->mazes.rivals > 0 && series->next == 0)
        maze_doubt(maze, "took \"%.20s\" for the maze, and skipped other grids", grid->key);

    const bool ok = grid->shape->convert(grid, &content, err) &&
                    read_content(series, &content, *hints, maze, err);
    if (content.doubt != NULL)
        maze_doubt(maze, "%s", content.doubt);
    if (!maze->in_place)
        maze->form = "json";
    if (maze->drawing != NULL)
        maze->drawing->own_text = content.text;
    else
        output_free(&content.text);
    maze_cells_free(&content.cells);
    return ok;
}

static bool report_syntax(const json_error_t *error, bool is_closed, size_t first_line,
                          struct error *err)
{
    const size_t line = first_line + (size_t)MAX(error->line, 1) - 1;

    if (errno == ENOMEM)
        return error_no_memory(err);
    if (json_error_code(error) == json_error_stack_overflow)
        return error_at(err, line, "the JSON is nested too deep");
    if (!is_closed)
        return error_at(err, line, "the JSON is cut short: a bracket is never closed");
    return error_at(err, line, "bad JSON at column %d: %s", error->column, error->text);
}

static void free_series(void *rest)
{
    struct series *series = rest;

    free(series->mazes.at);
    json_decref(series->kept);
    json_decref(series->root);
    free(series);
}

static bool begin_series(struct input *in, struct series *series, struct maze *maze,
                         struct error *err)
{
    struct maze_json_extent extent;
    json_error_t error = {0};

    if (!maze_json_find_extent(in, 0, &extent))
        return error_set(err, "no JSON found");
    maze->text = (struct span){input_buffered(in).text, extent.is_closed ? extent.end : 0};
    series->bytes = maze->text.len;
    series->is_in_place = true;
    series->root = load(text_of(in, &extent), &error);
    if (series->root == NULL)
        return report_syntax(
            &error, extent.is_closed,
            maze->line + maze_count_newlines((struct span){maze->text.text, extent.from}), err);
    series->kept = json_array();
    return maze_json_find_grids(series->root, series->kept, &series->mazes, err);
}

/* What is not drawn in place leaves the text to the last maze. */
static bool read_next(struct input *in, struct series *series, const struct maze_hints *hints,
                      struct maze *maze, struct error *err)
{
    maze->text = (struct span){input_buffered(in).text, series->bytes};

    const bool ok = read_maze(series, hints, maze, err);
    if (!ok && series->mazes.count > 1)
        error_prefix(err, "maze %zu: ", series->next + 1);
    series->is_in_place = maze->in_place;
    if (++series->next < series->mazes.count) {
        maze->rest = series;
        maze->text.len = maze->in_place ? maze->text.len : 0;
        series->bytes -= maze->text.len;
    }
    return ok;
}

static bool read_bytes(struct input *in, const struct maze_hints *hints, struct maze *maze,
                       struct error *err)
{
    struct series *series = maze->rest != NULL ? maze->rest : calloc(1, sizeof *series);

    if (series == NULL)
        return error_no_memory(err);
    maze->rest = NULL;

    const bool ok = (series->next > 0 || begin_series(in, series, maze, err)) &&
                    read_next(in, series, hints, maze, err);
    if (maze->rest == NULL)
        free_series(series);
    if (!ok && err->line == 0)
        err->line = maze->line;
    return ok;
}

const struct maze_format maze_format_json = {
    .name = "json", .begins = begins, .read_bytes = read_bytes, .free_rest = free_series};
