#include "maze/drawn/thin.h"

#include "maze/drawn/area.h"

struct lattice {
    const struct maze_sheet *sheet;
    struct maze_area area;
    enum maze_stroke strokes[MAZE_SYMBOLS];
    int post; /* The symbol at every corner of a cell, unless that is box drawing. */
    enum maze_layout format;
};

/* The drawing is looked at along one axis at a time. */
struct axis {
    const struct lattice *lattice;
    bool vertical;
    size_t length, breadth;
    enum maze_stroke along, athwart;
};

static struct axis axis_of(const struct lattice *lattice, bool vertical)
{
    const struct maze_area area = lattice->area;

    return vertical
               ? (struct axis){lattice, true, area.rows, area.cols, MAZE_UPRIGHT, MAZE_ACROSS}
               : (struct axis){lattice, false, area.cols, area.rows, MAZE_ACROSS, MAZE_UPRIGHT};
}

static uint8_t symbol_on(const struct axis *axis, size_t position, size_t line)
{
    const struct lattice *lattice = axis->lattice;

    return maze_symbol_at(lattice->sheet, lattice->area.top + (axis->vertical ? position : line),
                          lattice->area.left + (axis->vertical ? line : position));
}

static enum maze_stroke stroke_on(const struct axis *axis, size_t position, size_t line)
{
    return axis->lattice->strokes[symbol_on(axis, position, line)];
}

static size_t gcd(size_t a, size_t b)
{
    while (b > 0) {
        const size_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* The commonest symbol on the two borders that run along the axis, other than the post. */
static uint8_t border_symbol(const struct axis *axis)
{
    size_t counts[MAZE_SYMBOLS] = {0};
    uint8_t best = ' ';

    for (size_t i = 0; i < 2 * axis->length; i++) {
        const uint8_t symbol = symbol_on(axis, i / 2, i % 2 * (axis->breadth - 1));

        if (symbol != ' ' && symbol != axis->lattice->post &&
            axis->lattice->strokes[symbol] != MAZE_JUNCTION && ++counts[symbol] > counts[best])
            best = symbol;
    }
    return best;
}

/* Any three symbols will do for posts and walls: the border shows which is which. */
static bool learn_strokes(struct lattice *lattice, const size_t counts[MAZE_SYMBOLS])
{
    const struct axis across = axis_of(lattice, false), down = axis_of(lattice, true);
    const uint8_t corner = symbol_on(&across, 0, 0);
    const uint32_t *codes = lattice->sheet->codes;

    for (unsigned symbol = 0; symbol < MAZE_SYMBOLS; symbol++)
        if (counts[symbol] > 0)
            lattice->strokes[symbol] = maze_glyph_stroke(codes[symbol]);
    if (corner != ' ' && lattice->strokes[corner] == MAZE_NO_STROKE && counts[corner] >= 3)
        lattice->post = corner;
    else if (counts['+'] >= 3)
        lattice->post = '+';

    const uint8_t flat = border_symbol(&across), upright = border_symbol(&down);
    const bool known =
        lattice->strokes[flat] == MAZE_ACROSS && lattice->strokes[upright] == MAZE_UPRIGHT;
    if (flat == ' ' || upright == ' ' || flat == upright || (!known && lattice->post < 0))
        return false;
    if (!known && (counts[flat] * 2 < across.length || counts[upright] * 2 < down.length - 1 ||
                   maze_glyph_weight(codes[flat]) == MAZE_LOOKS_EMPTY))
        return false;
    lattice->strokes[flat] = MAZE_ACROSS;
    lattice->strokes[upright] = MAZE_UPRIGHT;
    lattice->format = flat == '_'                                           ? MAZE_UNDERSCORE
                      : lattice->post < 0 && maze_glyph_is_box(codes[flat]) ? MAZE_BOX
                                                                            : MAZE_POSTS;
    return true;
}

static size_t pitch_of_posts(const struct axis *axis)
{
    size_t pitch = axis->length - 1;

    for (size_t i = 0; i < 2 * axis->length; i++)
        if (symbol_on(axis, i / 2, i % 2 * (axis->breadth - 1)) == axis->lattice->post)
            pitch = gcd(pitch, i / 2);
    return pitch;
}

/* With a post at every corner, lines within the cells can only be a path. */
static bool has_every_post(const struct axis *across, struct maze_point pitch)
{
    if (pitch.row < 2 || pitch.col < 2 || pitch.row + 1 == across->breadth ||
        pitch.col + 1 == across->length)
        return false;
    for (size_t y = pitch.row; y + 1 < across->breadth; y += pitch.row)
        for (size_t x = pitch.col; x + 1 < across->length; x += pitch.col)
            if (symbol_on(across, x, y) != across->lattice->post)
                return false;
    return true;
}

/* Narrows `pitch` until every wall lies on the lattice. */
static struct maze_point pitch_of_walls(const struct axis *across, struct maze_point pitch)
{
    for (size_t y = 0; y < across->breadth && pitch.col > 1; y++) {
        for (size_t x = 0; x < across->length; x++) {
            const enum maze_stroke stroke = stroke_on(across, x, y);

            if (stroke == MAZE_UPRIGHT || stroke == MAZE_JUNCTION)
                pitch.col = gcd(x, pitch.col);
            if (stroke == MAZE_ACROSS || stroke == MAZE_JUNCTION)
                pitch.row = gcd(y, pitch.row);
        }
    }
    return pitch;
}

/* Whether some side of a cell is half wall and half blank. */
static bool has_broken_wall(const struct axis *axis, size_t pitch, size_t other_pitch)
{
    for (size_t line = 0; pitch > 2 && line < axis->breadth; line += other_pitch) {
        for (size_t from = 0; from + pitch < axis->length; from += pitch) {
            bool wall = false, blank = false;

            for (size_t at = from + 1; at < from + pitch; at++) {
                wall |= stroke_on(axis, at, line) == axis->along;
                blank |= symbol_on(axis, at, line) == ' ';
            }
            if (wall && blank)
                return true;
        }
    }
    return false;
}

/* Where posts are left out, the ends of the walls show where they would be. */
static size_t pitch_of_wall_ends(const struct axis *axis, size_t pitch, size_t other_pitch)
{
    for (size_t parts = 1; parts * 2 <= pitch; parts++)
        if (pitch % parts == 0 && !has_broken_wall(axis, pitch / parts, other_pitch))
            return pitch / parts;
    return pitch;
}

/* A small drawing without posts may have too few walls to show the size of its cells. */
static struct maze_point usual_pitch(const struct lattice *lattice, struct maze_point pitch,
                                     struct maze_point widest)
{
    const struct axis across = axis_of(lattice, false);
    const bool rows_unseen = widest.row + 1 == lattice->area.rows,
               cols_unseen = widest.col + 1 == lattice->area.cols;

    if (pitch.row > 2 && widest.row % 2 == 0 && (rows_unseen || pitch.col <= pitch.row))
        pitch.row = 2;
    if (pitch.row == 1 && widest.col % 2 == 0 && (cols_unseen || pitch.col > 4))
        pitch.col = 2;
    if (pitch.row != 2 || pitch.col <= (pitch.col + 1 == lattice->area.cols ? 4 : 6) ||
        lattice->area.cols > 3 * pitch.col + 1)
        return pitch;
    for (size_t cols = 4; cols >= 2; cols--)
        if (widest.col % cols == 0 && !has_broken_wall(&across, cols, pitch.row))
            return (struct maze_point){pitch.row, cols};
    return pitch;
}

static bool find_pitch(struct maze *maze, const struct lattice *lattice, struct maze_point *pitch)
{
    const struct axis across = axis_of(lattice, false), down = axis_of(lattice, true);
    const struct maze_point posts = {pitch_of_posts(&down), pitch_of_posts(&across)};

    *pitch = posts;
    if (has_every_post(&across, posts))
        return true;
    *pitch = pitch_of_walls(&across, posts);
    if (pitch->col < 2 || (pitch->row < 2 && lattice->format != MAZE_UNDERSCORE))
        return false;

    const bool posted = lattice->post >= 0 && lattice->format == MAZE_POSTS;
    if (posted && pitch->row + 1 == down.length && pitch->col + 1 == across.length)
        return pitch->row == 2 && pitch->col <= 4; /* Else a room, with a line round it. */
    const struct maze_point widest = *pitch;
    if (!posted || pitch->col != posts.col || pitch->col > 6)
        pitch->col = pitch_of_wall_ends(&across, pitch->col, pitch->row);
    if (!posted || pitch->row != posts.row || pitch->row > 3)
        pitch->row = pitch_of_wall_ends(&down, pitch->row, pitch->col);

    if (lattice->format == MAZE_UNDERSCORE && lattice->post != '+' && pitch->col <= 3)
        pitch->row = 1;

    const struct maze_point seen = *pitch;
    if (!posted)
        *pitch = usual_pitch(lattice, seen, widest);
    if (pitch->row != seen.row || (pitch->col != seen.col && pitch->row > 1) || pitch->col > 8 ||
        pitch->row > 4 || (pitch->col > 4 && has_broken_wall(&across, pitch->col, pitch->row)))
        maze_doubt(maze, "took the cells to be %zu by %zu characters (--unit chars)", pitch->col,
                   pitch->row);
    return true;
}

static size_t count_blocks(const struct maze *maze, const struct lattice *lattice)
{
    size_t blocks = 0;

    for (unsigned symbol = 0; symbol < MAZE_SYMBOLS; symbol++)
        if (maze->drawing->counts[symbol] > 0 && lattice->strokes[symbol] == MAZE_NO_STROKE &&
            (int)symbol != lattice->post &&
            maze_glyph_weight(maze->drawing->sheet.codes[symbol]) == MAZE_LOOKS_SOLID)
            blocks += maze->drawing->counts[symbol];
    return blocks;
}

/* A line round a maze of blocks is no lattice. */
static bool is_only_an_outline(const struct maze *maze, const struct lattice *lattice)
{
    size_t strokes = 0;

    for (unsigned symbol = 0; symbol < MAZE_SYMBOLS; symbol++)
        if (lattice->strokes[symbol] != MAZE_NO_STROKE || (int)symbol == lattice->post)
            strokes += maze->drawing->counts[symbol];
    return strokes <= 2 * (lattice->area.rows + lattice->area.cols - 2) &&
           count_blocks(maze, lattice) > 0;
}

bool maze_recognize_thin(struct maze *maze)
{
    struct lattice lattice = {&maze->drawing->sheet,
                              maze_trim_area(&maze->drawing->sheet, maze->drawing->area),
                              .post = MAZE_NO_SYMBOL};
    struct maze_point pitch;

    if (lattice.area.rows < 2 || lattice.area.cols < 3 ||
        !learn_strokes(&lattice, maze->drawing->counts) || is_only_an_outline(maze, &lattice))
        return false;
    if (!find_pitch(maze, &lattice, &pitch)) {
        if (count_blocks(maze, &lattice) == 0 &&
            maze->drawing->counts['|'] + (lattice.format == MAZE_BOX) > 0)
            maze_doubt(maze,
                       "the lines make no regular cells, so counted characters (--unit chars)");
        return false;
    }
    maze->drawing->layout =
        lattice.format == MAZE_UNDERSCORE && pitch.row > 1 ? MAZE_POSTS : lattice.format;
    maze->drawing->area = lattice.area;
    maze->drawing->pitch = pitch;
    for (unsigned symbol = 0; symbol < MAZE_SYMBOLS; symbol++) {
        if (lattice.strokes[symbol] != MAZE_NO_STROKE || (int)symbol == lattice.post)
            maze->drawing->roles[symbol] = MAZE_IS_WALL;
        else if (maze->drawing->counts[symbol] > 0 &&
                 maze_glyph_weight(maze->drawing->sheet.codes[symbol]) == MAZE_LOOKS_SOLID)
            maze->drawing->roles[symbol] = MAZE_IS_WALL_OR_TRAIL;
    }
    return true;
}

enum { FITS_CELL = 1, FITS_FLAT = 2, FITS_UPRIGHT = 4 };

/* A line that crosses a gap, the wrong way for a wall there, is a path. */
static unsigned closes(const struct maze *maze, unsigned symbol)
{
    const uint32_t code = maze->drawing->sheet.codes[symbol];
    const enum maze_stroke stroke = maze_glyph_stroke(code);

    if (maze->drawing->roles[symbol] != MAZE_IS_WALL)
        return 0;
    if (stroke == MAZE_ACROSS || stroke == MAZE_UPRIGHT)
        return stroke == MAZE_ACROSS ? FITS_FLAT : FITS_UPRIGHT;
    if (stroke == MAZE_NO_STROKE && maze_glyph_weight(code) == MAZE_LOOKS_SOLID)
        return FITS_CELL | FITS_FLAT | FITS_UPRIGHT;
    if (symbol == maze_symbol(maze->drawing, (struct maze_point){0}) && stroke == MAZE_NO_STROKE)
        return 0; /* A post. */
    return FITS_FLAT | FITS_UPRIGHT;
}

static bool is_closed(const struct maze *maze, const unsigned closing[MAZE_SYMBOLS],
                      struct maze_point square)
{
    const struct maze_point middle = maze_middle_of(maze->drawing, square);
    const unsigned kind = square.row % 2 == 0 ? FITS_FLAT
                          : square.col % 2    ? FITS_CELL
                                              : FITS_UPRIGHT;

    if (closing[maze_symbol(maze->drawing, middle)] & kind)
        return true;
    if (kind != FITS_FLAT || maze->drawing->layout != MAZE_UNDERSCORE)
        return false;
    for (size_t x = 1; x < maze->drawing->pitch.col; x++)
        if (maze_symbol(maze->drawing,
                        (struct maze_point){middle.row,
                                            square.col / 2 * maze->drawing->pitch.col + x}) == '_')
            return true;
    return false;
}

bool maze_build_thin(struct maze *maze, struct error *err)
{
    const size_t rows = (maze->drawing->area.rows - 1) / maze->drawing->pitch.row * 2 + 1;
    const size_t cols = (maze->drawing->area.cols - 1) / maze->drawing->pitch.col * 2 + 1;
    unsigned closing[MAZE_SYMBOLS];

    maze_grid_free(&maze->grid);
    if (!maze_grid_init(&maze->grid, rows, cols, 2, err))
        return false;
    for (unsigned symbol = 0; symbol < MAZE_SYMBOLS; symbol++)
        closing[symbol] = closes(maze, symbol);
    for (size_t row = 0; row < rows; row++)
        for (size_t col = 1 - row % 2; col < cols; col += 2 - row % 2)
            if (!is_closed(maze, closing, (struct maze_point){row, col}))
                maze_set(&maze->grid, maze_at(&maze->grid, row, col), MAZE_FLOOR);
    return true;
}
