#include "maze/ends/openings.h"

#include <stdlib.h>

#include "maze/ends/ends.h"

enum {
    SIGN_DISTANCE_MAX = 4,
    DOOR_WIDTH_MAX = 3, /* A wider gap is no door, unless the maze has another as wide. */
};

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
    return maze_glyph_in(code, "SsA🚩")                   ? MAZE_WAY_IN
           : maze_glyph_in(code, "GEFB🏁🎯🧀🚪") ? MAZE_WAY_OUT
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

static int by_place(const void *a, const void *b)
{
    const struct maze_opening *one = a, *other = b;
    return (one->at > other->at) - (one->at < other->at);
}

static size_t border_length(const struct maze_grid *grid)
{
    return 2 * (grid->rows + grid->cols - 2);
}

/* Reads the gap that begins at `*index`, and moves past it. False if an end lies there. */
static bool read_gap(const struct maze *maze, size_t *index, struct maze_opening *opening)
{
    const struct maze_grid *grid = &maze->grid;
    bool is_free = true;

    *opening = (struct maze_opening){MAZE_NOWHERE, MAZE_UNSIGNED, true};
    for (;; ++*index) {
        const struct border_square square = border_square(grid, *index % border_length(grid));
        const size_t at = place_of(grid, square), inside = at - maze_offset(grid, square.outward);
        const bool is_corner =
            square.point.row % (grid->rows - 1) == 0 && square.point.col % (grid->cols - 1) == 0;

        if (!maze_is_open(grid, at))
            return is_free && maze_is_open(grid, opening->at);
        is_free &= !maze_is_an_end(maze, at) && !maze_is_an_end(maze, inside);
        opening->at = MIN(opening->at, grid->step > 1 ? inside : at);
        opening->is_blind &= is_corner || !maze_is_open(grid, inside);
        if (opening->sign == MAZE_UNSIGNED && maze->drawing != NULL)
            opening->sign = read_sign(maze, square);
    }
}

/* Two thirds of its edge are wall. */
bool maze_has_border(const struct maze *maze)
{
    const struct maze_grid *grid = &maze->grid;
    size_t walls = 0;

    if (grid->rows < 3 || grid->cols < 3)
        return false;
    for (size_t i = 0; i < border_length(grid); i++)
        walls += !maze_is_open(grid, place_of(grid, border_square(grid, i)));
    return walls * 3 >= border_length(grid) * 2;
}

/* Of a maze with a border. Returns MAZE_OPENINGS_MAX + 1 if there are more than fit. */
static size_t list_openings(const struct maze *maze, bool with_blind, struct maze_opening *openings)
{
    const struct maze_grid *grid = &maze->grid;
    const size_t length = border_length(grid);
    size_t some_wall = 0, count = 0;

    while (maze_is_open(grid, place_of(grid, border_square(grid, some_wall))))
        some_wall++;
    for (size_t i = some_wall; i < some_wall + length; i++) {
        struct maze_opening opening;

        if (!maze_is_open(grid, place_of(grid, border_square(grid, i % length))) ||
            !read_gap(maze, &i, &opening) || (opening.is_blind && !with_blind))
            continue;
        if (count == MAZE_OPENINGS_MAX)
            return count + 1;
        openings[count++] = opening;
    }
    qsort(openings, count, sizeof *openings, by_place);
    return count;
}

bool maze_is_closed_in(const struct maze *maze)
{
    struct maze_opening openings[MAZE_OPENINGS_MAX];

    return maze_has_border(maze) && list_openings(maze, false, openings) == 0;
}

/* Blind gaps count only if they are needed: a maze may have no path. */
size_t maze_find_openings(const struct maze *maze, struct maze_opening openings[MAZE_OPENINGS_MAX])
{
    if (!maze_has_border(maze))
        return 0;

    size_t count = list_openings(maze, true, openings);
    if (count > maze_ends_lacking(maze))
        count = list_openings(maze, false, openings);
    return count <= MAZE_OPENINGS_MAX ? count : 0;
}

static bool take_listed(struct maze *maze, const struct maze_opening *openings, size_t count,
                        bool takes_nearest, struct error *err)
{
    bool taken[MAZE_OPENINGS_MAX] = {false};
    const bool wants_goal = !maze_has_goal(maze);
    size_t left = count;

    for (size_t i = 0; i < count; i++) {
        const bool is_start = openings[i].sign == MAZE_WAY_IN;

        taken[i] =
            is_start ? !maze_has_start(maze) : openings[i].sign == MAZE_WAY_OUT && wants_goal;
        left -= taken[i];
        if (taken[i] && !maze_set_end(maze, is_start, openings[i].at, MAZE_FROM_OPENING, err))
            return false;
    }
    if (left > 1 && takes_nearest && !maze_has_goal(maze))
        maze_doubt(maze, "no goal is marked, so took the nearest of %zu openings (--to)", left);
    else if (left != maze_ends_lacking(maze))
        return true;
    for (size_t i = 0; i < count; i++)
        if (!taken[i] &&
            !maze_set_end(maze, !maze_has_start(maze), openings[i].at, MAZE_FROM_OPENING, err))
            return false;
    return true;
}

bool maze_take_openings(struct maze *maze, struct error *err)
{
    struct maze_opening openings[MAZE_OPENINGS_MAX];
    const size_t count = maze_find_openings(maze, openings);

    return take_listed(maze, openings, count,
                       maze->start_source == MAZE_FROM_MARK || maze->start_source == MAZE_FROM_FILE,
                       err);
}

bool maze_take_all_gaps(struct maze *maze, struct error *err)
{
    struct maze_opening openings[MAZE_OPENINGS_MAX];
    const size_t count = maze_has_border(maze) ? list_openings(maze, true, openings) : 0;

    return count > MAZE_OPENINGS_MAX || take_listed(maze, openings, count, false, err);
}

struct gaps {
    size_t count, unused, widest;
};

static void add_gaps(const struct maze *maze, size_t at, size_t length, unsigned inward,
                     struct gaps *gaps)
{
    const struct maze_grid *grid = &maze->grid;
    const size_t along = maze_offset(grid, inward % 4 == 0 ? MAZE_RIGHT : MAZE_DOWN);
    size_t width = 0;
    bool is_used = false;

    for (size_t i = 0; i <= length; i++, at += along) {
        if (i < length && maze_is_open(grid, at)) {
            width++;
            is_used |= maze_is_an_end(maze, at) ||
                       (grid->step > 1 && maze_is_an_end(maze, at + maze_offset(grid, inward)));
        } else if (width > 0) {
            gaps->count++;
            gaps->unused += !is_used;
            gaps->widest = MAX(gaps->widest, width);
            width = 0;
            is_used = false;
        }
    }
}

static bool reaches_corner(const struct maze_grid *grid)
{
    return maze_is_open(grid, maze_at(grid, grid->rows - 1, 0)) !=
           maze_is_open(grid, maze_at(grid, grid->rows - 1, grid->cols - 1));
}

void maze_doubt_bottom(struct maze *maze)
{
    const struct maze_grid *grid = &maze->grid;
    struct gaps bottom = {0}, others = {0};

    if (grid->rows < 2 || grid->cols < 3)
        return;
    add_gaps(maze, maze_at(grid, grid->rows - 1, 0), grid->cols, MAZE_UP, &bottom);
    if (bottom.count == 0)
        return;
    add_gaps(maze, maze_at(grid, 0, 0), grid->cols, MAZE_DOWN, &others);
    add_gaps(maze, maze_at(grid, 0, 0), grid->rows - 1, MAZE_RIGHT, &others);
    add_gaps(maze, maze_at(grid, 0, grid->cols - 1), grid->rows - 1, MAZE_LEFT, &others);
    if (others.unused > 0 || others.widest * 2 > grid->cols)
        return;

    const bool gap_is_an_end =
        maze->start_source == MAZE_FROM_OPENING || maze->goal_source == MAZE_FROM_OPENING;
    /* No way between two marks could leave by one door and come back. And the first or the last
     * square of the row is a gap in a side, too. */
    if (bottom.count == 1 &&
        (gap_is_an_end
             ? bottom.widest <= DOOR_WIDTH_MAX && others.count > 0 && reaches_corner(grid)
             : bottom.widest == 1 && MIN(maze->start_source, maze->goal_source) >= MAZE_FROM_MARK))
        return;
    if (bottom.unused > 0 || (gap_is_an_end && others.count == 0) ||
        bottom.widest > (gap_is_an_end ? others.widest : MAX(others.widest, DOOR_WIDTH_MAX)))
        maze_doubt(maze, "its bottom wall has a gap, so the file may be cut short");
}
