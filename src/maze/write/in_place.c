#include "maze/write/in_place.h"

#include "base/utf8.h"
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

/* Whether the `cell`th cell of a row has a mark, which may stand beside its middle. */
static bool holds_mark(const struct maze_drawing *drawing, size_t row, size_t cell)
{
    const size_t pitch = drawing->pitch.col;

    for (size_t x = 1; pitch > 2 && x < pitch; x++)
        if (drawing->roles[maze_symbol(drawing, (struct maze_point){row, cell * pitch + x})] ==
            MAZE_IS_END)
            return true;
    return false;
}

static bool is_marked_cell(const struct maze *maze, struct maze_point point)
{
    const size_t pitch = maze->drawing->pitch.col;
    return pitch > 0 && point.col % pitch != 0 &&
           holds_mark(maze->drawing, point.row, point.col / pitch);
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

/* Moves past `count` characters of valid UTF-8, a word at a time while that cannot overshoot. */
static const char *skip_characters(const char *text, size_t count)
{
    for (uint64_t word; count > sizeof word; text += sizeof word) {
        memcpy(&word, text, sizeof word);
        count -= (((~word >> 7 | word >> 6) & 0x0101010101010101) * 0x0101010101010101) >> 56;
    }
    for (; count > 0 || (*text & 0xC0) == 0x80; text++)
        count -= (*text & 0xC0) != 0x80;
    return text;
}

/* The fast twin of write_row() for a whole row of any other maze whose squares can be found without
 * cutting them all. With no old path to rub out, only those that the search has marked can change.
 */
static void splice_row(const struct writer *writer, size_t row, struct span line)
{
    const struct maze *maze = writer->maze;
    const struct maze_drawing *drawing = maze->drawing;
    const struct maze_sheet *sheet = &drawing->sheet;
    const size_t at = maze_place_of(maze, (struct maze_point){row, 0});
    const size_t grid_row = maze_point_of(&maze->grid, at).row;
    const uint64_t *words = &maze->grid.words[at / MAZE_SQUARES_PER_WORD];
    /* Gaps between cells are drawn on only among underscores. */
    const uint64_t wanted = maze_middle_of(drawing, (struct maze_point){grid_row, 0}).row != row ? 0
                            : drawing->pitch.row > 1 ? 0x8888888888888888
                                                     : 0xAAAAAAAAAAAAAAAA;
    const char *written = line.text, *text = maze_cursor_on(line, sheet->cut).rest.text;
    size_t x = 0;

    for (size_t i = 0; wanted != 0 && i < maze->grid.stride / MAZE_SQUARES_PER_WORD; i++) {
        for (uint64_t marks = words[i] & wanted; marks != 0; marks &= marks - 1) {
            const size_t grid_col = i * MAZE_SQUARES_PER_WORD + (size_t)__builtin_ctzll(marks) / 2;
            const struct maze_point point =
                maze_middle_of(drawing, (struct maze_point){grid_row, grid_col});
            const enum maze_square square =
                maze_get(&maze->grid, maze_at(&maze->grid, grid_row, grid_col));
            const bool is_gap = maze_is_thin(drawing) && grid_col % 2 == 0;
            const unsigned paint =
                (is_gap ? square != MAZE_PATH : holds_mark(drawing, row, grid_col / 2))
                    ? UNCHANGED
                    : paint_over(maze, maze_symbol(drawing, point), square);
            const size_t skipped = drawing->area.left + point.col - x;
            uint32_t code;

            if (paint == UNCHANGED)
                continue;
            x += skipped;
            text = sheet->field_bytes > 0   ? text + skipped * sheet->field_bytes
                   : sheet->storage == NULL ? text + skipped
                                            : skip_characters(text, skipped);

            const struct span old = {
                text, utf8_decode(text, (size_t)(line.text + line.len - text), &code)};
            write_between(writer->out, written, text);
            write_square(writer, paint, old);
            written = text + old.len;
        }
    }
    write_between(writer->out, written, line.text + line.len);
}

static bool can_splice(const struct maze *maze, size_t row)
{
    const struct maze_sheet *sheet = &maze->drawing->sheet;
    const struct maze_area area = maze->drawing->area;

    return !maze->has_trail && (sheet->is_one_to_one || sheet->field_bytes > 0) &&
           sheet->rows[area.top + row].len >= area.left + area.cols;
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
        else if (can_splice(maze, row))
            splice_row(writer, row, line);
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
