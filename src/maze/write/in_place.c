#include "maze/write/in_place.h"

#include "maze/drawn/drawing.h"
#include "maze/write/palette.h"

enum { UNCHANGED = MAZE_PAINTS };

struct writer {
    struct output *out;
    const struct maze *maze;
    struct span paints[MAZE_PAINTS];
    bool color;
    bool keeps_trail; /* The path that it came with stays, and is only coloured. */
};

/* The first of `choices` that means nothing else in this maze. */
static struct span choose_glyph(const struct maze *maze, const char *choices, bool reusable)
{
    struct span rest = span_of(choices);
    struct maze_glyph glyph;

    while (maze_next_glyph(&rest, &glyph)) {
        const int symbol = maze_symbol_named(&maze->drawing->sheet, glyph.text);

        if (symbol == MAZE_NO_SYMBOL || maze->drawing->counts[symbol] == 0 ||
            maze->drawing->roles[symbol] == MAZE_IS_TRAIL ||
            (reusable && maze->drawing->roles[symbol] == MAZE_IS_FLOOR &&
             (symbol != maze->drawing->floor || maze->drawing->counts[' '] > 0)))
            break;
    }
    return glyph.text;
}

static bool is_wide(struct span text)
{
    struct maze_glyph glyph;
    return maze_only_glyph(text, &glyph) && glyph.wide;
}

/* Among characters of double width, the marks are wide too, so that the rows stay in line. */
static void choose_paints(struct writer *writer, const char *mark)
{
    const struct maze *maze = writer->maze;
    const struct span floor = maze->drawing->sheet.names[maze->drawing->floor];
    const bool wide =
        is_wide(floor) ||
        (maze->drawing->sheet.cut.kind == MAZE_CUT_CHARS &&
         is_wide(maze->drawing->sheet.names[maze_symbol(maze->drawing, (struct maze_point){0})]));

    writer->paints[MAZE_PAINT_FLOOR] = wide && maze->drawing->floor == ' ' ? span_of("　") : floor;
    writer->paints[MAZE_PAINT_TRIED] = choose_glyph(maze, wide ? "．：" : ".:'", maze->has_trail);
    writer->paints[MAZE_PAINT_PATH] =
        mark != NULL ? span_of(mark) : choose_glyph(maze, wide ? "ｏ＊＋" : "o*+~", false);
}

/* Where walls are thin, only the middle of each cell is drawn on. Underscores may hide that, so
 * there the gaps between cells are drawn on too. */
static enum maze_square square_under(const struct maze *maze, struct maze_point point)
{
    const struct maze_point pitch = maze->drawing->pitch;

    if (!maze_is_thin(maze->drawing))
        return maze_get(&maze->grid, maze_at(&maze->grid, point.row, point.col));
    if (point.row == 0 || (point.row - 1) % pitch.row + 1 != MAX(pitch.row / 2, 1))
        return MAZE_WALL;

    const size_t row = (point.row - 1) / pitch.row * 2 + 1, col = point.col / pitch.col * 2;
    if (point.col % pitch.col == pitch.col / 2)
        return maze_get(&maze->grid, maze_at(&maze->grid, row, col + 1));
    if (point.col % pitch.col == 0 && pitch.row == 1 &&
        maze_get(&maze->grid, maze_at(&maze->grid, row, col)) == MAZE_PATH)
        return MAZE_PATH;
    return MAZE_WALL;
}

/* Whether the cell has a mark beside its middle. */
static bool is_marked_cell(const struct maze *maze, struct maze_point point)
{
    if (maze->drawing->pitch.col <= 2 || point.col % maze->drawing->pitch.col == 0)
        return false;
    for (size_t x = 1; x < maze->drawing->pitch.col; x++) {
        const size_t col = point.col / maze->drawing->pitch.col * maze->drawing->pitch.col + x;

        if (maze->drawing->roles[maze_symbol(maze->drawing, (struct maze_point){point.row, col})] ==
            MAZE_IS_END)
            return true;
    }
    return false;
}

static unsigned paint_over(const struct maze *maze, uint8_t symbol, enum maze_square square)
{
    const enum maze_role role = maze->drawing->roles[symbol];

    if (role == MAZE_IS_WALL || role == MAZE_IS_END)
        return UNCHANGED;
    if (square == MAZE_PATH)
        return MAZE_PAINT_PATH;
    if (square == MAZE_TRIED && (role == MAZE_IS_TRAIL || maze_has_costs(&maze->costs) ||
                                 symbol == maze->drawing->floor || symbol == ' '))
        return MAZE_PAINT_TRIED;
    return role == MAZE_IS_TRAIL ? MAZE_PAINT_FLOOR : UNCHANGED;
}

static unsigned paint_for(const struct writer *writer, struct maze_point point)
{
    const struct maze *maze = writer->maze;
    const uint8_t symbol = maze_symbol(maze->drawing, point);

    if (writer->keeps_trail)
        return maze->drawing->roles[symbol] == MAZE_IS_TRAIL ? MAZE_PAINT_PATH : UNCHANGED;

    const enum maze_square square = square_under(maze, point);
    return paint_over(maze, symbol,
                      square > MAZE_FLOOR && is_marked_cell(maze, point) ? MAZE_FLOOR : square);
}

/* Writes `paint` in the place of `old`, which is empty beyond the end of the row. */
static void write_square(const struct writer *writer, unsigned paint, struct span old)
{
    const struct maze_cut cut = writer->maze->drawing->sheet.cut;
    const struct span text = writer->keeps_trail ? old : writer->paints[paint];
    const bool colored = writer->color && paint != MAZE_PAINT_FLOOR;
    struct maze_glyph glyph;

    if (cut.separator == ' ' && !maze_only_glyph(old, &glyph) && old.len > text.len)
        output_repeat(writer->out, ' ', old.len - text.len);
    if (colored)
        output_string(writer->out, maze_palette_escapes[paint]);
    output_span(writer->out, text);
    if (colored)
        output_string(writer->out, MAZE_PALETTE_RESET);
    if (cut.kind == MAZE_CUT_PAIRS && (is_wide(old) || old.len == 0) && !is_wide(text))
        output_char(writer->out, ' ');
}

/* Writes the changes beyond the end of a short row, which has `have` squares. */
static void extend_row(const struct writer *writer, size_t row, size_t have, bool half_pair)
{
    const struct maze *maze = writer->maze;
    const struct maze_cut cut = maze->drawing->sheet.cut;
    const size_t left = maze->drawing->area.left;
    size_t end = left + maze->drawing->area.cols;

    while (end > MAX(have, left) &&
           paint_for(writer, (struct maze_point){row, end - 1 - left}) == UNCHANGED)
        end--;
    if (end <= MAX(have, left))
        return;
    output_repeat(writer->out, ' ', half_pair);
    for (size_t x = have; x < end; x++) {
        const unsigned paint =
            x < left ? UNCHANGED : paint_for(writer, (struct maze_point){row, x - left});

        if (cut.kind == MAZE_CUT_FIELDS)
            output_char(writer->out, cut.separator);
        write_square(writer, paint == UNCHANGED ? MAZE_PAINT_FLOOR : paint, span_of(""));
    }
}

static void write_between(struct output *out, const char *from, const char *to)
{
    output_bytes(out, from, (size_t)(to - from));
}

static void write_row(const struct writer *writer, size_t row, struct span line)
{
    const struct maze *maze = writer->maze;
    struct maze_cursor cursor = maze_cursor_on(line, maze->drawing->sheet.cut);
    const char *written = line.text;
    struct span square = {line.text, 0};
    size_t x = 0;

    for (; maze_next_square(&cursor, &square); x++) {
        if (x < maze->drawing->area.left ||
            x - maze->drawing->area.left >= maze->drawing->area.cols)
            continue;
        const unsigned paint =
            paint_for(writer, (struct maze_point){row, x - maze->drawing->area.left});
        if (paint != UNCHANGED) {
            write_between(writer->out, written, square.text);
            write_square(writer, paint, square);
            written = square.text + square.len;
        }
    }
    write_between(writer->out, written, cursor.rest.text);
    extend_row(writer, row, x,
               maze->drawing->sheet.cut.kind == MAZE_CUT_PAIRS && x > 0 && !is_wide(square) &&
                   square.text + square.len == cursor.rest.text);
    write_between(writer->out, cursor.rest.text, line.text + line.len);
}

/* The fast twin of write_row(), for blocks and paints of one byte, and no old path to rub out. */
static void patch_row(const struct writer *writer, size_t row, struct span line)
{
    const struct maze *maze = writer->maze;
    const uint64_t *words = &maze->grid.words[maze_at(&maze->grid, row, 0) / MAZE_SQUARES_PER_WORD];
    const char path = writer->paints[MAZE_PAINT_PATH].text[0],
               tried = writer->paints[MAZE_PAINT_TRIED].text[0];
    char *room = output_reserve(writer->out, line.len);

    if (room == NULL)
        return;
    memcpy(room, line.text, line.len);
    for (size_t i = 0; i < maze->grid.stride / MAZE_SQUARES_PER_WORD; i++) {
        for (uint64_t marks = words[i] & 0xAAAAAAAAAAAAAAAA; marks != 0; marks &= marks - 1) {
            const unsigned shift = (unsigned)__builtin_ctzll(marks) - 1;
            const size_t x = maze->drawing->area.left + i * MAZE_SQUARES_PER_WORD + shift / 2;
            const unsigned paint =
                x < line.len ? paint_over(maze, (uint8_t)line.text[x], words[i] >> shift & 3)
                             : UNCHANGED;

            if (paint != UNCHANGED)
                room[x] = (char)(paint == MAZE_PAINT_PATH ? path : tried);
        }
    }
    output_commit(writer->out, room + line.len);
    extend_row(writer, row, line.len, false);
}

static void write_text(const struct writer *writer)
{
    const struct maze *maze = writer->maze;
    const bool bytewise = maze->drawing->sheet.storage == NULL && !maze_is_thin(maze->drawing) &&
                          !maze->has_trail && !writer->color &&
                          writer->paints[MAZE_PAINT_PATH].len == 1;
    const char *written = maze->text.text;

    for (size_t row = 0; row < maze->drawing->area.rows && output_ok(writer->out); row++) {
        const struct span line = maze->drawing->lines[maze->drawing->area.top + row];

        write_between(writer->out, written, line.text);
        if (bytewise)
            patch_row(writer, row, line);
        else
            write_row(writer, row, line);
        written = line.text + line.len;
    }
    write_between(writer->out, written, maze->text.text + maze->text.len);
}

void maze_write_in_place(struct output *out, const struct maze *maze, struct maze_pen pen,
                         bool keeps_trail)
{
    struct writer writer = {out, maze, .color = pen.color, .keeps_trail = keeps_trail};

    choose_paints(&writer, pen.mark);
    write_text(&writer);
}
