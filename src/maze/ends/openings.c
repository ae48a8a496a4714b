#include "maze/ends/openings.h"

enum { SIGN_DISTANCE_MAX = 4 };

struct border_square {
    struct maze_point point;
    unsigned outward;
};

/* The border runs clockwise from the top left corner. */
static struct border_square border_square(const struct maze_grid *grid, size_t index)
{
    const size_t bottom = grid->rows - 1, right = grid->cols - 1;

    if (index < right)
        return (struct border_square){{0, index}, MAZE_UP};
    if (index < right + bottom)
        return (struct border_square){{index - right, right}, MAZE_RIGHT};
    if (index < 2 * right + bottom)
        return (struct border_square){{bottom, 2 * right + bottom - index}, MAZE_DOWN};
    return (struct border_square){{2 * (right + bottom) - index, 0}, MAZE_LEFT};
}

static size_t place_of(const struct maze_grid *grid, struct border_square square)
{
    return maze_at(grid, square.point.row, square.point.col);
}

static enum maze_sign sign_of(uint32_t code, unsigned outward)
{
    unsigned direction;

    if (maze_glyph_is_arrow(code, &direction))
        return direction == outward                  ? MAZE_WAY_OUT
               : direction == maze_opposite(outward) ? MAZE_WAY_IN
                                                     : MAZE_UNSIGNED;
    return maze_glyph_in(code, "SsA🚩")    ? MAZE_WAY_IN
           : maze_glyph_in(code, "GEFB🏁") ? MAZE_WAY_OUT
                                          : MAZE_UNSIGNED;
}

static uint32_t code_at(const struct maze_sheet *sheet, size_t y, size_t x)
{
    return y < sheet->count ? sheet->codes[maze_symbol_at(sheet, y, x)] : ' ';
}

static size_t count_letters(const struct maze_sheet *sheet, size_t y, size_t from, size_t to)
{
    size_t letters = 0;

    for (size_t x = from; x < to; x++)
        letters += maze_glyph_is_letter(code_at(sheet, y, x));
    return letters;
}

/* A word is no sign, and an arrow beside one only points at the gap. Rows and columns wrap round
 * below 0, where the sheet is blank. */
static enum maze_sign read_sign(const struct maze *maze, struct border_square square)
{
    const struct maze_sheet *sheet = &maze->drawing->sheet;
    const struct maze_point middle = maze_middle_of(maze->drawing, square.point);
    const bool upright = square.outward == MAZE_UP || square.outward == MAZE_DOWN;
    const size_t step = square.outward == MAZE_UP || square.outward == MAZE_LEFT ? SIZE_MAX : 1;
    size_t y = maze->drawing->area.top + middle.row, x = maze->drawing->area.left + middle.col;

    if ((square.outward == MAZE_LEFT && count_letters(sheet, y, 0, x) > 1) ||
        (square.outward == MAZE_RIGHT && count_letters(sheet, y, x + 1, sheet->rows[y].len) > 1))
        return MAZE_UNSIGNED;
    for (size_t distance = 0; distance < SIGN_DISTANCE_MAX; distance++) {
        *(upright ? &y : &x) += step;

        uint32_t code = code_at(sheet, y, x);
        if (code == ' ' && upright && maze->drawing->pitch.col > 2)
            code = code_at(sheet, y, x + 1);
        if (code != ' ')
            return sign_of(code, square.outward);
    }
    return MAZE_UNSIGNED;
}

static bool is_an_end(const struct maze *maze, size_t at)
{
    for (size_t i = 0; i < maze->ends.goals.count; i++)
        if (maze->ends.goals.at[i] == at)
            return true;
    return at == maze->ends.start;
}

static void sort(struct maze_opening *openings, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        for (size_t j = i; j > 0 && openings[j].at < openings[j - 1].at; j--) {
            const struct maze_opening later = openings[j - 1];
            openings[j - 1] = openings[j];
            openings[j] = later;
        }
    }
}

/* Reads the gap that begins at `*index`, and moves past it. False if an end lies there. */
static bool read_gap(const struct maze *maze, size_t *index, size_t length,
                     struct maze_opening *opening)
{
    const struct maze_grid *grid = &maze->grid;
    bool is_free = true;

    *opening = (struct maze_opening){MAZE_NOWHERE, MAZE_UNSIGNED};
    for (;; ++*index) {
        const struct border_square square = border_square(grid, *index % length);
        const size_t at = place_of(grid, square), inside = at - maze_offset(grid, square.outward);

        if (!maze_is_open(grid, at))
            return is_free && maze_is_open(grid, opening->at);
        is_free &= !is_an_end(maze, at) && !is_an_end(maze, inside);
        opening->at = MIN(opening->at, grid->step > 1 ? inside : at);
        if (opening->sign == MAZE_UNSIGNED && maze->drawing != NULL)
            opening->sign = read_sign(maze, square);
    }
}

size_t maze_find_openings(const struct maze *maze, struct maze_opening openings[MAZE_OPENINGS_MAX])
{
    const struct maze_grid *grid = &maze->grid;
    const size_t length = 2 * (grid->rows + grid->cols - 2);
    size_t walls = 0, some_wall = 0, count = 0;

    if (grid->rows < 3 || grid->cols < 3)
        return 0;
    for (size_t i = 0; i < length; i++) {
        if (!maze_is_open(grid, place_of(grid, border_square(grid, i)))) {
            some_wall = i;
            walls++;
        }
    }
    if (walls * 3 < length * 2)
        return 0;
    for (size_t i = some_wall; i < some_wall + length; i++) {
        struct maze_opening opening;

        if (!maze_is_open(grid, place_of(grid, border_square(grid, i % length))) ||
            !read_gap(maze, &i, length, &opening))
            continue;
        if (count == MAZE_OPENINGS_MAX)
            return 0;
        openings[count++] = opening;
    }
    sort(openings, count);
    return count;
}
