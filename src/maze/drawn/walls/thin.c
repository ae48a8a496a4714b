#include "maze/drawn/walls/thin.h"

#include "maze/drawn/area.h"

/* The sizes of cells, in characters from one wall to the next. */
enum {
    USUAL_WIDTH = 4,
    USUAL_HEIGHT = 2,
    WIDE = 6, /* Beyond these, what looks like one cell may be several without posts. */
    TALL = 3,
    WIDTH_UNQUESTIONED = 8,
    HEIGHT_UNQUESTIONED = 4,
};

/* Beyond so many lines, a drawing has shown the size of its cells many times over. */
enum { SAMPLE_LINES = 256 };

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

static struct maze_row row_of(const struct lattice *lattice, size_t y)
{
    return maze_row_within(lattice->sheet, lattice->area, lattice->area.top + y);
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
    for (size_t y = pitch.row; y + 1 < across->breadth; y += pitch.row) {
        const struct maze_row row = row_of(across->lattice, y);

        for (size_t x = pitch.col; x + 1 < across->length; x += pitch.col)
            if (x >= row.len || row.symbols[x] != across->lattice->post)
                return false;
    }
    return true;
}

/* The strokes of a row, as bits, but for those in every `pitch`th column. */
static unsigned strokes_between(const struct lattice *lattice, struct maze_row row, size_t pitch)
{
    unsigned strokes = 0;

    for (size_t first = 1; first < MIN(pitch, row.len); first++)
        for (size_t x = first; x < row.len; x += pitch)
            strokes |= lattice->strokes[row.symbols[x]];
    return strokes;
}

/* Narrows `pitch` until every wall lies on the lattice. Nearly every row is seen to fit at once. */
static struct maze_point pitch_of_walls(const struct axis *across, struct maze_point pitch)
{
    const struct lattice *lattice = across->lattice;

    for (size_t y = 0; y < across->breadth && pitch.col > 1; y++) {
        const struct maze_row row = row_of(lattice, y);
        if (y >= SAMPLE_LINES && pitch.col <= USUAL_WIDTH && pitch.row <= USUAL_HEIGHT)
            break;

        unsigned strokes = strokes_between(lattice, row, pitch.col);

        for (size_t x = 0; (strokes & MAZE_UPRIGHT) && x < row.len; x++)
            if (lattice->strokes[row.symbols[x]] & MAZE_UPRIGHT)
                pitch.col = gcd(x, pitch.col);
        for (size_t x = 0; y % pitch.row != 0 && x < row.len; x += pitch.col)
            strokes |= lattice->strokes[row.symbols[x]];
        if (strokes & MAZE_ACROSS)
            pitch.row = gcd(y, pitch.row);
    }
    return pitch;
}

/* Whether some side of a cell is half wall and half blank. */
static bool has_broken_wall(const struct axis *axis, size_t pitch, size_t other_pitch)
{
    for (size_t line = 0; pitch > 2 && line < MIN(axis->breadth, SAMPLE_LINES);
         line += other_pitch) {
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

    if (pitch.row > USUAL_HEIGHT && widest.row % USUAL_HEIGHT == 0 &&
        (rows_unseen || pitch.col <= pitch.row))
        pitch.row = USUAL_HEIGHT;
    if (pitch.row == 1 && widest.col % 2 == 0 && (cols_unseen || pitch.col > USUAL_WIDTH))
        pitch.col = 2;
    if (pitch.row != USUAL_HEIGHT ||
        pitch.col <= (pitch.col + 1 == lattice->area.cols ? USUAL_WIDTH : WIDE) ||
        lattice->area.cols > 3 * pitch.col + 1)
        return pitch;
    for (size_t cols = USUAL_WIDTH; cols >= 2; cols--)
        if (widest.col % cols == 0 && !has_broken_wall(&across, cols, pitch.row))
            return (struct maze_point){pitch.row, cols};
    return pitch;
}

/* Whether it is drawn as maze-gen does, with S and G in the middle of cells of the usual size. */
static bool marks_confirm(const struct maze_drawing *drawing, const struct lattice *lattice,
                          struct maze_point pitch)
{
    if (pitch.row != USUAL_HEIGHT || pitch.col != USUAL_WIDTH)
        return false;
    for (const char *mark = "SG"; *mark != '\0'; mark++) {
        struct maze_point point = {0};

        if (!maze_find_symbol(drawing, (uint8_t)*mark, &point) ||
            (drawing->area.top + point.row - lattice->area.top) % pitch.row != pitch.row / 2 ||
            (drawing->area.left + point.col - lattice->area.left) % pitch.col != pitch.col / 2)
            return false;
    }
    return true;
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
        return pitch->row == USUAL_HEIGHT &&
               pitch->col <= USUAL_WIDTH; /* Else a room, with a line round it. */
    const struct maze_point widest = *pitch;
    if (!posted || pitch->col != posts.col || pitch->col > WIDE)
        pitch->col = pitch_of_wall_ends(&across, pitch->col, pitch->row);
    if (!posted || pitch->row != posts.row || pitch->row > TALL)
        pitch->row = pitch_of_wall_ends(&down, pitch->row, pitch->col);

    if (lattice->format == MAZE_UNDERSCORE && lattice->post != '+' && pitch->col <= 3)
        pitch->row = 1;

    const struct maze_point seen = *pitch;
    if (!posted)
        *pitch = usual_pitch(lattice, seen, widest);
    if (((pitch->row != seen.row || (pitch->col != seen.col && pitch->row > 1)) &&
         !marks_confirm(maze->drawing, lattice, *pitch)) ||
        pitch->col > WIDTH_UNQUESTIONED || pitch->row > HEIGHT_UNQUESTIONED ||
        (pitch->col > USUAL_WIDTH && has_broken_wall(&across, pitch->col, pitch->row)))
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
