/* School 21's mazes: the size, a matrix of right walls, and a matrix of bottom walls. */
#include "maze/formats/cells/codes.h"
#include "maze/formats/format.h"
#include "maze/formats/surroundings.h"

enum { HEADER_LINES_MAX = 4, SAMPLE_ROWS = 32, LONG_ROW = 64, SIDE_WITH_DOOR_MIN = 10 };

/* Which sides of a matrix are all ones, or nearly so. */
struct borders {
    bool is_closed[MAZE_SIDES];
};

static bool is_asked_for(const struct maze_hints *hints)
{
    return hints->format == &maze_format_matrices;
}

/* The index of the line after the size, or of the paragraph's first if none is needed. */
static bool find_first_row(const struct maze_page *page, const struct maze_hints *hints,
                           size_t *first, struct maze_point *size)
{
    const size_t from = page->next - MIN(page->next - page->first, HEADER_LINES_MAX);
    uint64_t numbers[MAZE_HEADER_NUMBERS_MAX];

    for (size_t i = from; i + 1 < MIN(page->end, page->next + HEADER_LINES_MAX); i++) {
        if (maze_header_numbers(page->lines[i], numbers) != 2 || MAX(numbers[0], numbers[1]) < 2)
            continue;
        *first = MAX(i + 1, page->next);
        size->col = maze_read_codes(page->lines[*first], NULL, 0);
        size->row = numbers[1] == size->col ? numbers[0] : numbers[1];
        return size->col > 0 && size->row > 0 &&
               (numbers[0] == size->col || numbers[1] == size->col);
    }
    *first = page->next;
    *size = (struct maze_point){page->end - *first, maze_read_codes(page->lines[*first], NULL, 0)};
    return is_asked_for(hints) && size->col > 0;
}

/* A glance that spares most drawings in digits a closer look: the rows end in the right border,
 * and a long first row is not all wall. */
static bool may_be_right_walls(const struct span *lines, struct maze_point size)
{
    size_t open_rows = 0, zeros = 0;

    for (size_t row = 0; row < MIN(size.row, SAMPLE_ROWS); row++) {
        const struct span line = span_trim(lines[row]);
        open_rows += line.len == 0 || line.text[line.len - 1] != '1';
    }
    for (size_t at = 0; at < lines[0].len; at++)
        zeros += lines[0].text[at] == '0';
    return open_rows <= 1 && (zeros > 1 || size.col < LONG_ROW);
}

/* Returns the number of rows that are sound. */
static size_t read_matrix(const struct span *lines, size_t count, struct maze_cells *matrix)
{
    for (size_t row = 0; row < MIN(count, matrix->rows); row++) {
        uint8_t *bits = maze_code_at(matrix, row, 0);

        if (maze_read_codes(lines[row], bits, matrix->cols) != matrix->cols)
            return row;
        for (size_t col = 0; col < matrix->cols; col++)
            if (bits[col] > 1)
                return row;
    }
    return MIN(count, matrix->rows);
}

static struct borders borders_of(const struct maze_cells *matrix)
{
    size_t gaps[MAZE_SIDES] = {0};
    struct borders borders;

    for (size_t row = 0; row < matrix->rows; row++) {
        gaps[MAZE_WEST] += !*maze_code_at(matrix, row, 0);
        gaps[MAZE_EAST] += !*maze_code_at(matrix, row, matrix->cols - 1);
    }
    for (size_t col = 0; col < matrix->cols; col++) {
        gaps[MAZE_NORTH] += !*maze_code_at(matrix, 0, col);
        gaps[MAZE_SOUTH] += !*maze_code_at(matrix, matrix->rows - 1, col);
    }
    for (enum maze_side side = MAZE_NORTH; side < MAZE_SIDES; side++)
        borders.is_closed[side] =
            gaps[side] <= ((side % 2 ? matrix->rows : matrix->cols) >= SIDE_WITH_DOOR_MIN);
    return borders;
}

/* A drawing has its own top and left border, with at most a door in each. */
static bool is_drawing(const struct maze_cells *matrix)
{
    size_t top_gaps = 0, left_gaps = 0;

    for (size_t col = 0; col < matrix->cols; col++)
        top_gaps += !*maze_code_at(matrix, 0, col);
    for (size_t row = 0; row < matrix->rows; row++)
        left_gaps += !*maze_code_at(matrix, row, 0);
    return MIN(matrix->rows, matrix->cols) >= 3 && top_gaps + left_gaps <= 1;
}

struct matrices {
    struct maze_cells right, bottom;
    size_t first, second, end; /* Indexes of lines. */
    size_t bottom_rows;
};

/* They are, too, if the second is cut short. */
static bool are_matrices(const struct matrices *both)
{
    if (both->bottom_rows < both->bottom.rows)
        return both->bottom_rows > 0 && !is_drawing(&both->right);
    return !(is_drawing(&both->right) && is_drawing(&both->bottom)) &&
           borders_of(&both->bottom).is_closed[MAZE_SOUTH];
}

/* The second matrix follows at once, or in the next paragraph. */
static bool find_second(struct maze_page *page, struct matrices *both, struct error *err)
{
    both->second = both->first + both->right.rows;
    both->end = page->end;
    if (both->second == page->end) {
        if (!maze_page_peek(page, err))
            return false;
        both->second = page->ahead;
        both->end = page->ahead_end;
    }
    both->bottom_rows =
        read_matrix(page->lines + both->second, both->end - both->second, &both->bottom);
    return true;
}

static bool combine(struct maze_page *page, struct matrices *both, struct maze_hints hints,
                    struct maze *maze, struct error *err)
{
    struct maze_cells *cells = &both->right;
    struct maze_header header;

    if (both->bottom_rows < cells->rows) {
        maze_page_take(page, maze, MAX(both->end, page->end));
        return error_at(err, maze_page_line_number(page, both->first),
                        "the matrix of right walls has %zu rows of %zu, but that of bottom walls "
                        "has %zu such rows",
                        cells->rows, cells->cols, both->bottom_rows);
    }
    maze_page_join(page, both->second);

    const struct maze_body body = {both->first, both->second + cells->rows - both->first};
    if (!maze_take_with_surroundings(page, maze, body, &header, err))
        return false;
    for (size_t i = 0; i < cells->rows * cells->cols; i++)
        cells->codes[i] =
            (uint8_t)(cells->codes[i] << MAZE_EAST | both->bottom.codes[i] << MAZE_SOUTH);
    cells->polarity = MAZE_BITS_ARE_WALLS;
    maze_cells_mirror(cells, MAZE_EAST);
    maze_cells_mirror(cells, MAZE_SOUTH);

    const struct maze_stated_ends ends = maze_header_ends(&header);
    hints.stated = &ends;
    maze->form = "matrices";
    return maze_from_cells(maze, cells, &hints, err);
}

static enum maze_reading read_both(struct maze_page *page, struct matrices *both,
                                   const struct maze_hints *hints, struct maze *maze,
                                   struct error *err)
{
    struct maze_cells *right = &both->right, *bottom = &both->bottom;

    if (read_matrix(page->lines + both->first, right->rows, right) < right->rows ||
        !(is_asked_for(hints) || borders_of(right).is_closed[MAZE_EAST]))
        return MAZE_READ_END;
    /* A whole drawing is answered at once, without waiting for what may follow it. */
    if (!is_asked_for(hints) && is_drawing(right) && borders_of(right).is_closed[MAZE_SOUTH] &&
        maze_read_codes(maze_page_glimpse(page), NULL, 0) == 0)
        return MAZE_READ_END;
    if (!maze_cells_init(bottom, right->rows, right->cols, err) || !find_second(page, both, err))
        return MAZE_READ_FAULT;
    if (!is_asked_for(hints) && !are_matrices(both)) {
        if (both->bottom_rows == 0 && !is_drawing(right) && MIN(right->rows, right->cols) >= 3)
            maze_doubt(maze, "it may be a matrix of right walls, with no bottom walls after it");
        return MAZE_READ_END;
    }
    return combine(page, both, *hints, maze, err) ? MAZE_READ_MAZE : MAZE_READ_FAULT;
}

static enum maze_reading read_lines(struct maze_page *page, const struct maze_hints *hints,
                                    struct maze *maze, struct error *err)
{
    struct matrices both = {0};
    struct maze_point size;

    if ((maze_hints_name_symbols(hints) && !is_asked_for(hints)) ||
        !find_first_row(page, hints, &both.first, &size) || size.row > page->end - both.first ||
        page->lines[both.first + size.row - 1].len < size.col ||
        !(is_asked_for(hints) || may_be_right_walls(page->lines + both.first, size)))
        return MAZE_READ_END;
    if (!maze_cells_init(&both.right, size.row, size.col, err))
        return MAZE_READ_FAULT;

    const enum maze_reading reading = read_both(page, &both, hints, maze, err);
    maze_cells_free(&both.right);
    maze_cells_free(&both.bottom);
    return reading;
}

const struct maze_format maze_format_matrices = {.name = "matrices", .read_lines = read_lines};
