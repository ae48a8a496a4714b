/* The shape of JSON that has one matrix for the upright walls and one for the flat ones. */
#include "maze/formats/json/json.h"
#include "maze/text/words.h"

static const char upright_words[] = "v vertical vert ver vwalls right east";
static const char flat_words[] = "h horizontal horiz hor hwalls bottom south down";

static struct maze_point size_of(json_t *matrix)
{
    json_t *row = json_array_get(matrix, 0);

    return (struct maze_point){json_array_size(matrix), maze_json_is_scalar(json_array_get(row, 0))
                                                            ? json_array_size(row)
                                                            : 0};
}

static json_t *find_matrix(json_t *object, const char *words)
{
    const char *key;
    json_t *value;

    json_object_foreach(object, key, value) if (maze_has_word(span_of(key), words) &&
                                                size_of(value).col > 0) return value;
    return NULL;
}

static size_t measure(const struct maze_json_grid *grid)
{
    json_t *upright = find_matrix(grid->parent, upright_words);
    json_t *flat = find_matrix(grid->parent, flat_words);

    return upright != NULL && flat != NULL && (grid->value == upright || grid->value == flat)
               ? size_of(upright).row * size_of(flat).col
               : 0;
}

static bool is_set(json_t *matrix, size_t row, size_t col)
{
    return maze_json_is_set(json_array_get(json_array_get(matrix, row), col));
}

/* A matrix has the walls after the cells; or one fewer, without the border; or one more. */
static bool fits(size_t walls, size_t cells)
{
    return walls + 1 >= cells && walls <= cells + 1;
}

static bool convert(const struct maze_json_grid *grid, struct maze_json_content *content,
                    struct error *err)
{
    json_t *upright = find_matrix(grid->parent, upright_words);
    json_t *flat = find_matrix(grid->parent, flat_words);
    const size_t rows = size_of(upright).row, cols = size_of(flat).col;
    const size_t upright_cols = size_of(upright).col, flat_rows = size_of(flat).row;
    struct maze_cells *cells = &content->cells;

    if (!fits(upright_cols, cols) || !fits(flat_rows, rows))
        return error_set(err, "the matrices of upright and flat walls differ in size");
    if (!maze_cells_init(cells, rows, cols, err))
        return false;
    for (size_t row = 0; row < rows; row++) {
        for (size_t col = 0; col < cols; col++) {
            const bool east =
                col == upright_cols || is_set(upright, row, col + (upright_cols > cols));
            const bool south = row == flat_rows || is_set(flat, row + (flat_rows > rows), col);

            *maze_code_at(cells, row, col) = (uint8_t)(east << MAZE_EAST | south << MAZE_SOUTH);
        }
    }
    maze_cells_mirror(cells, MAZE_EAST);
    maze_cells_mirror(cells, MAZE_SOUTH);
    for (size_t row = 0; row < rows && upright_cols > cols; row++)
        if (is_set(upright, row, 0) != (*maze_code_at(cells, row, 0) >> MAZE_WEST & 1))
            *maze_code_at(cells, row, 0) ^= 1U << MAZE_WEST;
    for (size_t col = 0; col < cols && flat_rows > rows; col++)
        if (is_set(flat, 0, col) != (*maze_code_at(cells, 0, col) >> MAZE_NORTH & 1))
            *maze_code_at(cells, 0, col) ^= 1U << MAZE_NORTH;
    /* With one border or none, nothing shows which way round the matrices are meant. */
    if (upright_cols <= cols || flat_rows <= rows)
        content->doubt = "took the two matrices for the walls to the right of and below each cell";
    return true;
}

const struct maze_json_shape maze_json_matrices = {measure, convert};
