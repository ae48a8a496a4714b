#include "maze/text/translate.h"

#include <stdlib.h>

#include "base/cpu.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"
#include "maze/text/box_block.h"

enum {
    BLOCK = 64, /* Loops over blocks of a fixed size are compiled to vector code. */
    NUMBERS_NAMED_MAX = 32,
    UNSEEN = 0,
};

struct translator {
    struct maze_sheet *sheet;
    struct maze_box_table table;
    maze_box_kernel *box_kernel;
};

static bool all_printable(struct span text)
{
    uint8_t others = 0;
    size_t at = 0;

    for (; at + BLOCK <= text.len; at += BLOCK)
        for (size_t i = 0; i < BLOCK; i++)
            others |= !maze_is_printable(text.text[at + i]);
    for (; at < text.len; at++)
        others |= !maze_is_printable(text.text[at]);
    return others == 0;
}

static int symbol_for(struct maze_sheet *sheet, struct span square)
{
    const int symbol = maze_symbol_named(sheet, square);
    double number;

    if (symbol != MAZE_NO_SYMBOL)
        return symbol;
    if (sheet->cut.numeric && sheet->named >= MAZE_FIRST_NUMBERED + NUMBERS_NAMED_MAX &&
        number_parse_real(square, &number)) {
        sheet->has_unnamed_numbers = true;
        return MAZE_OTHER_NUMBER;
    }
    return maze_add_symbol(sheet, square);
}

static bool translate_plainly(struct translator *translator, struct maze_cursor cursor,
                              uint8_t *symbols, size_t *len, struct error *err)
{
    struct maze_sheet *sheet = translator->sheet;
    const char *next = cursor.rest.text;
    struct span square;

    for (*len = 0; maze_next_square(&cursor, &square); ++*len) {
        const int symbol = symbol_for(sheet, square);
        uint32_t code = 0;

        if (symbol == MAZE_NO_SYMBOL)
            return error_set(err,
                             "no maze: it has over %d kinds of square; --cost numbers reads "
                             "numbers as costs",
                             MAZE_FIRST_NUMBERED);
        symbols[*len] = (uint8_t)symbol;
        if (sheet->cut.kind != MAZE_CUT_CHARS)
            continue;
        if (square.text != next || utf8_decode(square.text, square.len, &code) != square.len ||
            code == UTF8_INVALID)
            sheet->is_one_to_one = false;
        else if (code - MAZE_BOX_FIRST < MAZE_BOX_CODES)
            translator->table.symbols[MAZE_ASCII_CODES + code - MAZE_BOX_FIRST] = (uint8_t)symbol;
        next = square.text + square.len;
    }
    return true;
}

/* `symbols` has room for a block more than the line has bytes. */
static bool translate_box(const struct translator *translator, struct span line, uint8_t *symbols,
                          size_t *len)
{
    const uint8_t *bytes = (const uint8_t *)line.text;
    size_t padding = 0;

    *len = 0;
    for (size_t at = 0; padding == 0; at += MAZE_BOX_BLOCK) {
        uint8_t edge[MAZE_BOX_BLOCK + 2];
        const uint8_t *block = edge;

        if (at > 0 && at + MAZE_BOX_BLOCK <= line.len) {
            block = bytes + at - 2;
        } else {
            const size_t before = MIN(at, 2), present = MIN(line.len - at, MAZE_BOX_BLOCK);

            memset(edge, ' ', sizeof edge);
            memcpy(edge + 2 - before, bytes + at - before, before + present);
            padding = MAZE_BOX_BLOCK - present;
        }

        const size_t kept = translator->box_kernel(&translator->table, block, symbols + *len);
        if (kept == SIZE_MAX)
            return false;
        *len += kept - padding;
    }
    return memchr(symbols, UNSEEN, *len) == NULL;
}

static ALWAYS_INLINE uint8_t is_odd_field(const char *field, char separator, size_t stride)
{
    const uint8_t is_spaced = separator == ' ';

    return (uint8_t)(!maze_is_printable(field[0]) | (field[0] == separator) |
                     (field[1] != separator) | (stride == 3 && field[2] != ' ') |
                     (is_spaced & (field[0] == ' ')));
}

/* Fields of one byte, each but the last followed by the separator, and with a `stride` of 3 by a
 * space too. */
static ALWAYS_INLINE bool translate_narrow_fields(struct span line, char separator, size_t stride,
                                                  uint8_t *restrict symbols, size_t *len)
{
    const char *restrict text = line.text;
    const size_t last = line.len / stride;
    uint8_t faults = 0;
    size_t x = 0;

    if (line.len % stride != 1)
        return false;
    for (; x + BLOCK <= last; x += BLOCK) {
        for (size_t i = 0; i < BLOCK; i++) {
            symbols[x + i] = (uint8_t)text[(x + i) * stride];
            faults |= is_odd_field(text + (x + i) * stride, separator, stride);
        }
    }
    for (; x < last; x++) {
        symbols[x] = (uint8_t)text[x * stride];
        faults |= is_odd_field(text + x * stride, separator, stride);
    }
    symbols[last] = (uint8_t)text[last * stride];
    *len = last + 1;
    return faults == 0 && maze_is_printable(text[last * stride]) &&
           text[last * stride] != separator;
}

static bool translate_quickly(struct translator *translator, struct span text, uint8_t *symbols,
                              size_t *len)
{
    struct maze_sheet *sheet = translator->sheet;
    const char separator = sheet->cut.separator;

    if (sheet->cut.kind == MAZE_CUT_CHARS)
        return translate_box(translator, text, symbols, len);
    if (sheet->cut.kind != MAZE_CUT_FIELDS)
        return false;

    const unsigned stride =
        text.len > 3 && text.text[2] == ' ' && text.text[3] != separator ? 3 : 2;
    const bool is_narrow = stride == 2 ? translate_narrow_fields(text, separator, 2, symbols, len)
                                       : translate_narrow_fields(text, separator, 3, symbols, len);
    if (symbols == sheet->storage)
        sheet->field_bytes = stride;
    if (!is_narrow || stride != sheet->field_bytes)
        sheet->field_bytes = 0;
    return is_narrow;
}

/* A number that is written in two ways, as 1 and 1.0, becomes the commoner of the two symbols. */
static void merge_equal_numbers(struct maze_sheet *sheet, size_t squares)
{
    size_t counts[MAZE_SYMBOLS];
    double values[MAZE_SYMBOLS];
    bool any = false;

    maze_count_symbols(sheet, (struct maze_area){0, 0, sheet->count, sheet->width}, counts);
    for (unsigned symbol = 0; symbol < sheet->named; symbol++)
        if (counts[symbol] == 0 || !number_parse_real(sheet->names[symbol], &values[symbol]))
            counts[symbol] = 0;
    for (unsigned symbol = 0; symbol < sheet->named; symbol++) {
        unsigned best = symbol;

        for (unsigned other = 0; other < sheet->named && counts[symbol] > 0; other++)
            if (counts[other] > 0 && values[other] == values[symbol] &&
                (counts[other] > counts[best] || (counts[other] == counts[best] && other < best)))
                best = other;
        sheet->same_as[symbol] = (uint8_t)(best != symbol ? best : 0);
        any |= best != symbol;
    }
    for (uint8_t *symbol = sheet->storage; any && symbol < sheet->storage + squares; symbol++)
        if (sheet->same_as[*symbol] != 0)
            *symbol = sheet->same_as[*symbol];
}

static bool has_decimal_point(const struct maze_sheet *sheet)
{
    for (unsigned symbol = MAZE_FIRST_NUMBERED; symbol < sheet->named; symbol++)
        if (span_has(sheet->names[symbol], '.'))
            return true;
    return false;
}

static bool translate_lines(struct maze_sheet *sheet, const struct span *lines, bool quickly,
                            struct error *err)
{
    struct translator translator = {sheet, .box_kernel = maze_translate_box_block};
    size_t bytes = MAZE_BOX_BLOCK + 1, used = 0;

#if CPU_X86
    if (cpu_level() >= CPU_AVX2)
        translator.box_kernel = maze_translate_box_block_avx2;
#endif

    maze_box_table_init(&translator.table);
    for (size_t y = 0; y < sheet->count; y++)
        bytes += lines[y].len + 1;
    sheet->storage = malloc(bytes);
    if (sheet->storage == NULL)
        return error_no_memory(err);
    advise_huge_pages(sheet->storage, bytes);
    sheet->is_one_to_one = sheet->cut.kind == MAZE_CUT_CHARS;
    for (size_t y = 0; y < sheet->count; y++) {
        const struct maze_cursor cursor = maze_cursor_on(lines[y], sheet->cut);
        uint8_t *symbols = sheet->storage + used;
        size_t len;

        if (!(quickly && translate_quickly(&translator, cursor.rest, symbols, &len)) &&
            !translate_plainly(&translator, cursor, symbols, &len, err))
            return false;
        sheet->rows[y] = (struct maze_row){symbols, len};
        sheet->width = MAX(sheet->width, len);
        used += len;
    }
    if (!sheet->cut.numeric && has_decimal_point(sheet))
        merge_equal_numbers(sheet, used);
    return true;
}

bool maze_sheet_from_lines_plainly(struct maze_sheet *sheet, const struct span *lines, size_t count,
                                   struct maze_cut cut, struct error *err)
{
    if (!maze_sheet_begin(sheet, count, err))
        return false;
    sheet->cut = cut;
    return translate_lines(sheet, lines, false, err);
}

bool maze_sheet_from_lines(struct maze_sheet *sheet, const struct span *lines, size_t count,
                           struct maze_cut cut, struct error *err)
{
    bool is_direct = cut.kind == MAZE_CUT_CHARS && !cut.quoted && !cut.labelled;

    if (!maze_sheet_begin(sheet, count, err))
        return false;
    sheet->cut = cut;
    for (size_t y = 0; y < count && is_direct; y++)
        is_direct = all_printable(lines[y]);
    if (!is_direct)
        return translate_lines(sheet, lines, true, err);
    for (size_t y = 0; y < count; y++) {
        sheet->rows[y] = (struct maze_row){(const uint8_t *)lines[y].text, lines[y].len};
        sheet->width = MAX(sheet->width, lines[y].len);
    }
    sheet->is_one_to_one = true;
    return true;
}
