#include "maze/text/sheet.h"

#include <stdlib.h>

/* Loops over blocks of a fixed size are compiled to vector code. */
enum { FIRST_NUMBERED = 128, BLOCK = 128 };

static bool begin(struct maze_sheet *sheet, size_t rows, struct error *err)
{
    static const char printable[] = " !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                    "[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~";

    *sheet = (struct maze_sheet){.count = rows, .named = FIRST_NUMBERED};
    for (const char *c = printable; *c != '\0'; c++) {
        sheet->names[(uint8_t)*c] = (struct span){c, 1};
        sheet->codes[(uint8_t)*c] = (uint8_t)*c;
    }
    sheet->rows = calloc(rows, sizeof *sheet->rows);
    return sheet->rows != NULL || error_no_memory(err);
}

bool maze_sheet_init(struct maze_sheet *sheet, size_t rows, size_t cols, struct error *err)
{
    if (!begin(sheet, rows, err))
        return false;
    sheet->width = cols;
    sheet->storage = malloc(rows * cols);
    if (sheet->storage == NULL)
        return error_no_memory(err);
    for (size_t y = 0; y < rows; y++)
        sheet->rows[y] = (struct maze_row){sheet->storage + y * cols, cols};
    return true;
}

void maze_sheet_free(struct maze_sheet *sheet)
{
    free(sheet->rows);
    free(sheet->storage);
    sheet->rows = NULL;
    sheet->storage = NULL;
}

static bool is_printable(char c)
{
    return (uint8_t)(c - ' ') < 0x7F - ' ';
}

static bool all_printable(struct span text)
{
    uint8_t others = 0;
    size_t at = 0;

    for (; at + BLOCK <= text.len; at += BLOCK)
        for (size_t i = 0; i < BLOCK; i++)
            others |= !is_printable(text.text[at + i]);
    for (; at < text.len; at++)
        others |= !is_printable(text.text[at]);
    return others == 0;
}

static uint32_t code_of(struct span name)
{
    struct maze_glyph glyph;

    return name.len == 0 ? ' ' : maze_only_glyph(name, &glyph) ? glyph.code : 0;
}

static bool is_named(const struct maze_sheet *sheet, unsigned symbol, struct span name)
{
    return sheet->names[symbol].len == name.len &&
           memcmp(sheet->names[symbol].text, name.text, name.len) == 0;
}

int maze_symbol_named(const struct maze_sheet *sheet, struct span name)
{
    if (name.len == 1 && is_printable(name.text[0]))
        return (uint8_t)name.text[0];
    for (unsigned symbol = FIRST_NUMBERED; symbol < sheet->named; symbol++)
        if (is_named(sheet, symbol, name))
            return (int)symbol;

    const uint32_t code = code_of(name);
    if (code >= ' ' && code < 0x7F)
        return (int)code;
    for (unsigned symbol = FIRST_NUMBERED; code != 0 && symbol < sheet->named; symbol++)
        if (sheet->codes[symbol] == code)
            return (int)symbol;
    return MAZE_NO_SYMBOL;
}

static bool translate(struct maze_sheet *sheet, struct span line, uint8_t *symbols, size_t *len,
                      struct error *err)
{
    struct maze_cursor cursor = maze_cursor_on(line, sheet->cut);
    struct span square;

    for (*len = 0; maze_next_square(&cursor, &square); ++*len) {
        int symbol = maze_symbol_named(sheet, square);

        if (symbol == MAZE_NO_SYMBOL) {
            if (sheet->named == MAZE_SYMBOLS)
                return error_set(err, "no maze: it has over %d kinds of square", FIRST_NUMBERED);
            symbol = (int)sheet->named++;
            sheet->names[symbol] = square;
            sheet->codes[symbol] = code_of(square);
        }
        symbols[*len] = (uint8_t)symbol;
    }
    return true;
}

bool maze_sheet_from_lines(struct maze_sheet *sheet, const struct span *lines, size_t count,
                           struct maze_cut cut, struct error *err)
{
    bool direct = cut.kind == MAZE_CUT_CHARS && !cut.quoted;
    size_t bytes = 0, used = 0;

    if (!begin(sheet, count, err))
        return false;
    sheet->cut = cut;
    for (size_t y = 0; y < count; y++) {
        direct = direct && all_printable(lines[y]);
        bytes += lines[y].len + 1;
    }
    if (!direct) {
        sheet->storage = malloc(MAX(bytes, 1));
        if (sheet->storage == NULL)
            return error_no_memory(err);
    }
    for (size_t y = 0; y < count; y++) {
        struct maze_row *row = &sheet->rows[y];

        *row = (struct maze_row){(const uint8_t *)lines[y].text, lines[y].len};
        if (!direct) {
            row->symbols = sheet->storage + used;
            if (!translate(sheet, lines[y], sheet->storage + used, &row->len, err))
                return false;
            used += row->len;
        }
        sheet->width = MAX(sheet->width, row->len);
    }
    return true;
}

/* Most blocks hold nothing but the two commonest symbols, which `common` keeps track of. */
static void count_block(const uint8_t *symbols, uint8_t common[2], size_t counts[MAZE_SYMBOLS])
{
    const uint8_t first = common[0], second = common[1];
    uint8_t firsts = 0, seconds = 0;

    for (size_t i = 0; i < BLOCK; i++) {
        firsts = (uint8_t)(firsts + (symbols[i] == first));
        seconds = (uint8_t)(seconds + (symbols[i] == second));
    }
    if (firsts + seconds == BLOCK) {
        counts[first] += firsts;
        counts[second] += seconds;
        return;
    }
    for (size_t i = 0; i < BLOCK; i++)
        counts[symbols[i]]++;

    uint8_t *rarer = &common[counts[second] < counts[first]];
    if (symbols[0] != first && symbols[0] != second && counts[symbols[0]] > counts[*rarer])
        *rarer = symbols[0];
}

void maze_count_symbols(const struct maze_sheet *sheet, struct maze_area area,
                        size_t counts[MAZE_SYMBOLS])
{
    uint8_t common[2] = {'#', ' '};

    memset(counts, 0, MAZE_SYMBOLS * sizeof *counts);
    for (size_t y = area.top; y < area.top + area.rows; y++) {
        const struct maze_row row = maze_row_within(sheet, area, y);
        size_t x = 0;

        for (; x + BLOCK <= row.len; x += BLOCK)
            count_block(row.symbols + x, common, counts);
        for (; x < row.len; x++)
            counts[row.symbols[x]]++;
    }
}

static uint64_t load_little_endian(const uint8_t *bytes)
{
    uint64_t word;

    memcpy(&word, bytes, sizeof word);
    return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? __builtin_bswap64(word) : word;
}

/* Eight squares of the grid, with floor wherever the symbol is not `wall`. */
static uint64_t pack_eight(const uint8_t *symbols, uint8_t wall)
{
    const uint64_t ones = 0x0101010101010101, lows = 0x7F * ones;
    const uint64_t differences = load_little_endian(symbols) ^ wall * ones;
    const uint64_t floor = (((differences & lows) + lows) | differences) >> 7 & ones;
    /* The product gathers the bits of four bytes, two bits apart, in the highest of them. */
    const uint64_t gathered = floor * 0x01041040;

    return (gathered >> 24 & 0xFF) | (gathered >> 48 & 0xFF00);
}

static uint64_t pack_word(const uint8_t *symbols, uint8_t wall)
{
    return pack_eight(symbols, wall) | pack_eight(symbols + 8, wall) << 16 |
           pack_eight(symbols + 16, wall) << 32 | pack_eight(symbols + 24, wall) << 48;
}

bool maze_grid_from_sheet(struct maze_grid *grid, const struct maze_sheet *sheet,
                          struct maze_area area, const size_t counts[MAZE_SYMBOLS],
                          const bool closed[MAZE_SYMBOLS], struct error *err)
{
    unsigned kinds = 0;
    uint8_t wall = 0;

    if (!maze_grid_init(grid, area.rows, area.cols, 1, err))
        return false;
    for (unsigned symbol = 0; symbol < MAZE_SYMBOLS; symbol++) {
        if (closed[symbol] && counts[symbol] > 0) {
            wall = (uint8_t)symbol;
            kinds++;
        }
    }
    for (size_t y = 0; y < area.rows; y++) {
        const struct maze_row row = maze_row_within(sheet, area, area.top + y);
        uint64_t *words = &grid->words[maze_at(grid, y, 0) / MAZE_SQUARES_PER_WORD];
        size_t x = 0;

        for (; kinds <= 1 && x + MAZE_SQUARES_PER_WORD <= row.len; x += MAZE_SQUARES_PER_WORD)
            words[x / MAZE_SQUARES_PER_WORD] = pack_word(row.symbols + x, wall);
        for (; x < area.cols; x++)
            words[x / MAZE_SQUARES_PER_WORD] |=
                (uint64_t)!closed[x < row.len ? row.symbols[x] : ' ']
                << x % MAZE_SQUARES_PER_WORD * 2;
    }
    return true;
}
