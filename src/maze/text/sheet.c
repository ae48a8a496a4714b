#include "maze/text/sheet.h"

#include <stdlib.h>

#include "base/swar.h"

/* Loops over blocks of a fixed size are compiled to vector code. */
enum { BLOCK = 128, TALLIES = 4, COMMON = 4, MISSES_MAX = 3 };

bool maze_sheet_begin(struct maze_sheet *sheet, size_t rows, struct error *err)
{
    static const char printable[] = " !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                    "[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~";

    *sheet = (struct maze_sheet){.count = rows, .named = MAZE_FIRST_NUMBERED};
    for (const char *c = printable; *c != '\0'; c++) {
        sheet->names[(uint8_t)*c] = (struct span){c, 1};
        sheet->codes[(uint8_t)*c] = (uint8_t)*c;
    }
    sheet->rows = calloc(rows, sizeof *sheet->rows);
    return sheet->rows != NULL || error_no_memory(err);
}

void maze_sheet_free(struct maze_sheet *sheet)
{
    free(sheet->rows);
    free(sheet->storage);
    sheet->rows = NULL;
    sheet->storage = NULL;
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

static int find_name(const struct maze_sheet *sheet, struct span name)
{
    if (name.len == 1 && maze_is_printable(name.text[0]))
        return (uint8_t)name.text[0];
    for (unsigned symbol = MAZE_FIRST_NUMBERED; symbol < sheet->named; symbol++)
        if (is_named(sheet, symbol, name))
            return (int)symbol;

    const uint32_t code = code_of(name);
    if (code >= ' ' && code < 0x7F)
        return (int)code;
    for (unsigned symbol = MAZE_FIRST_NUMBERED; code != 0 && symbol < sheet->named; symbol++)
        if (sheet->codes[symbol] == code)
            return (int)symbol;
    return MAZE_NO_SYMBOL;
}

int maze_symbol_named(const struct maze_sheet *sheet, struct span name)
{
    const int symbol = find_name(sheet, name);

    return symbol != MAZE_NO_SYMBOL && sheet->same_as[symbol] != 0 ? sheet->same_as[symbol]
                                                                   : symbol;
}

int maze_add_symbol(struct maze_sheet *sheet, struct span name)
{
    if (sheet->named == MAZE_SYMBOLS)
        return MAZE_NO_SYMBOL;
    sheet->names[sheet->named] = name;
    sheet->codes[sheet->named] = code_of(name);
    return (int)sheet->named++;
}

/* Several tallies in turn, so that a run of one symbol does not wait for one counter. */
struct tallies {
    size_t counts[TALLIES][MAZE_SYMBOLS];
    uint8_t common[COMMON]; /* Most blocks hold nothing but these. */
    unsigned misses; /* Blocks in a row that held others. After a few, the row is just tallied. */
};

static uint8_t count_in_block(const uint8_t *symbols, uint8_t symbol)
{
    uint8_t count = 0;

    for (size_t i = 0; i < BLOCK; i++)
        count = (uint8_t)(count + (symbols[i] == symbol));
    return count;
}

/* Counts one common symbol after another until the block is accounted for. Those that it holds move
 * to the front, since the next block of the row is likely to hold the same. */
static void count_block(const uint8_t *symbols, struct tallies *tallies)
{
    uint8_t *const common = tallies->common, found[COMMON];
    size_t kinds = 0, total = 0;

    for (; tallies->misses < MISSES_MAX && kinds < COMMON && total < BLOCK; kinds++)
        total += found[kinds] = count_in_block(symbols, common[kinds]);
    if (total == BLOCK) {
        for (size_t i = 0, front = 0; i < kinds; i++) {
            tallies->counts[0][common[i]] += found[i];
            if (found[i] > 0)
                swap_items(common, 1, front++, i);
        }
        tallies->misses = 0;
        return;
    }
    for (size_t i = 0; i < BLOCK; i += TALLIES) {
        tallies->counts[0][symbols[i]]++;
        tallies->counts[1][symbols[i + 1]]++;
        tallies->counts[2][symbols[i + 2]]++;
        tallies->counts[3][symbols[i + 3]]++;
    }
    if (++tallies->misses > MISSES_MAX)
        return;
    for (size_t i = 0; i < BLOCK; i++)
        if (memchr(common, symbols[i], COMMON) == NULL) {
            common[COMMON - 1] = symbols[i];
            break;
        }
}

void maze_count_symbols(const struct maze_sheet *sheet, struct maze_area area,
                        size_t counts[MAZE_SYMBOLS])
{
    struct tallies tallies = {.common = {'#', ' ', '-', '+'}};

    for (size_t y = area.top; y < area.top + area.rows; y++) {
        const struct maze_row row = maze_row_within(sheet, area, y);
        size_t x = 0;

        tallies.misses = 0;
        for (; x + BLOCK <= row.len; x += BLOCK)
            count_block(row.symbols + x, &tallies);
        for (; x < row.len; x++)
            tallies.counts[0][row.symbols[x]]++;
    }
    for (unsigned symbol = 0; symbol < MAZE_SYMBOLS; symbol++)
        counts[symbol] = tallies.counts[0][symbol] + tallies.counts[1][symbol] +
                         tallies.counts[2][symbol] + tallies.counts[3][symbol];
}

/* Eight squares of the grid, with floor wherever the symbol is not `wall`. */
static uint64_t pack_eight(const uint8_t *symbols, uint8_t wall)
{
    const uint64_t walls = swar_equal(swar_load((const char *)symbols), (char)wall);
    const uint64_t floor = (walls ^ SWAR_EACH(0x80)) >> 7;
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
