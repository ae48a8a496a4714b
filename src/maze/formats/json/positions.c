/* The shapes of JSON that list positions: of the walls, or of a path through them. */
#include "maze/formats/json/json.h"
#include "maze/text/words.h"

enum { DRAWN_SQUARES_MAX = 1 << 26 }; /* Two numbers can ask for any size. */

static void draw_floor(struct output *text, struct maze_point size, char symbol)
{
    text->len = 0;
    for (size_t row = 0; row < size.row; row++) {
        output_repeat(text, symbol, size.col);
        output_char(text, '\n');
    }
}

/* Puts `symbol` at each position of `list`, in text that is a whole rectangle. Returns the index
 * of the first that is none or is off the grid, or else their count. */
static size_t draw_positions(struct output *text, struct maze_point size, json_t *list,
                             enum maze_axes usual_axes, char symbol)
{
    size_t index = 0;
    struct maze_pair pair;
    enum maze_axes axes;

    for (; maze_json_position(json_array_get(list, index), &pair, &axes); index++) {
        const bool x_first = (axes == MAZE_ANY_AXES ? usual_axes : axes) == MAZE_X_FIRST;
        const uint64_t row = x_first ? pair.second : pair.first;
        const uint64_t col = x_first ? pair.first : pair.second;

        if (row >= size.row || col >= size.col)
            break;
        if (output_ok(text))
            text->data[row * (size.col + 1) + col] = symbol;
    }
    return index;
}

/* The positions of the walls, beside keys that give the size. */
static size_t measure_obstacles(const struct maze_json_grid *grid)
{
    json_t *first = json_array_get(grid->value, 0);
    struct maze_point size;
    struct maze_pair pair;
    enum maze_axes axes;

    return maze_word_in(span_of(grid->key), "walls obstacles blocked blocks barriers") &&
                   maze_json_position(first, &pair, &axes) && json_object_size(first) <= 2 &&
                   maze_json_size(grid->parent, &size)
               ? size.row * size.col
               : 0;
}

/* Bare pairs are x, y beside a width and a height, and else row, column; and so are the ends. */
static bool convert_obstacles(const struct maze_json_grid *grid, struct maze_json_content *content,
                              struct error *err)
{
    enum maze_axes axes = maze_json_get(grid->parent, "width") ? MAZE_X_FIRST : MAZE_ROW_FIRST;
    const size_t count = json_array_size(grid->value);
    struct maze_point size = {1, 1};

    maze_json_size(grid->parent, &size);
    if (size.row * size.col > DRAWN_SQUARES_MAX)
        return error_set(err, "a list of walls may span at most 2^26 squares");
    for (int tries = 0; tries < 2;
         tries++, axes = axes == MAZE_X_FIRST ? MAZE_ROW_FIRST : MAZE_X_FIRST) {
        draw_floor(&content->text, size, '.');
        if (draw_positions(&content->text, size, grid->value, axes, '#') == count) {
            content->walls = "#";
            content->ends.axes = content->ends.axes == MAZE_ANY_AXES ? axes : content->ends.axes;
            return true;
        }
    }
    return error_set(err, "some of \"%.20s\" are no positions within %zu rows of %zu", grid->key,
                     size.row, size.col);
}

const struct maze_json_shape maze_json_obstacles = {measure_obstacles, convert_obstacles};

/* What maze-show writes: just its keys, in its order, and the start on a 0. */
static size_t measure_ours(const struct maze_json_grid *grid)
{
    json_t *start = json_object_get(grid->parent, "start"), *value;
    const char *key;
    unsigned last = 0;
    struct maze_pair pair;
    enum maze_axes axes;

    if (strcmp(grid->key, "grid") != 0 || json_object_get(grid->parent, "goal") == NULL ||
        !(json_is_null(start) || (json_is_array(start) && maze_json_position(start, &pair, &axes) &&
                                  !maze_json_is_set(json_array_get(
                                      json_array_get(grid->value, pair.first), pair.second)))))
        return 0;
    json_object_foreach(grid->parent, key, value)
    {
        const unsigned rank = maze_word_rank(span_of(key), "grid start goal goals path trace");

        if (rank <= last)
            return 0;
        last = rank;
    }
    for (size_t y = 0; y < json_array_size(grid->value); y++) {
        json_t *row = json_array_get(grid->value, y);

        if (json_array_size(row) != json_array_size(json_array_get(grid->value, 0)))
            return 0;
        for (size_t x = 0; x < json_array_size(row); x++) {
            value = json_array_get(row, x);
            if (!json_is_integer(value) || (json_integer_value(value) & ~1) != 0)
                return 0;
        }
    }
    return maze_json_rows.measure(grid);
}

/* The path and the trace are drawn as maze-solve would, to be found as in any drawing. */
static bool convert_ours(const struct maze_json_grid *grid, struct maze_json_content *content,
                         struct error *err)
{
    static const struct {
        const char *key;
        char symbol;
    } layers[] = {{"trace", '.'}, {"path", 'o'}};
    const struct maze_point size = {json_array_size(grid->value),
                                    json_array_size(json_array_get(grid->value, 0))};

    draw_floor(&content->text, size, ' ');
    for (size_t i = 0; i < COUNT(layers); i++) {
        json_t *list = json_object_get(grid->parent, layers[i].key);

        if (draw_positions(&content->text, size, list, MAZE_ROW_FIRST, layers[i].symbol) <
            json_array_size(list))
            return error_set(err, "its %s leaves the grid", layers[i].key);
    }
    for (size_t y = 0; y < size.row && output_ok(&content->text); y++)
        for (size_t x = 0; x < size.col; x++)
            if (maze_json_is_set(json_array_get(json_array_get(grid->value, y), x)))
                content->text.data[y * (size.col + 1) + x] = '1';
    content->walls = "1";
    content->ends.axes = MAZE_ROW_FIRST;
    return true;
}

const struct maze_json_shape maze_json_ours = {measure_ours, convert_ours};
