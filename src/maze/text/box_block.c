#include "maze/text/box_block.h"

#include "maze/text/sheet.h"

void maze_box_table_init(struct maze_box_table *table)
{
    *table = (struct maze_box_table){0};
    for (unsigned byte = 0; byte <= UINT8_MAX; byte++) {
        uint8_t *next = table->set_bits[byte];

        if (maze_is_printable((char)byte))
            table->symbols[byte] = (uint8_t)byte;
        for (unsigned bits = byte; bits != 0; bits &= bits - 1)
            *next++ = (uint8_t)__builtin_ctz(bits);
    }
}

/* Looks at each byte with the two before it, and keeps a symbol where a character ends. Nothing
 * branches on the text, since the turns of a maze cannot be predicted. */
size_t maze_translate_box_block(const struct maze_box_table *table, const uint8_t *bytes,
                                uint8_t *symbols)
{
    uint16_t indexes[MAZE_BOX_BLOCK];
    uint8_t ends[MAZE_BOX_BLOCK], faults = 0;
    size_t len = 0;

    for (size_t i = 0; i < MAZE_BOX_BLOCK; i++) {
        const uint8_t first = bytes[i], second = bytes[i + 1], byte = bytes[i + 2];
        const uint8_t is_third = first == 0xE2, is_second = second == 0xE2;
        const uint8_t is_ascii = byte < 0x80;

        faults |=
            (uint8_t)((is_third & ((byte & 0xC0) != 0x80)) | (is_second & ((byte & 0xFC) != 0x94)) |
                      ((is_third | is_second | is_ascii | (byte == 0xE2)) ^ 1));
        ends[i] = is_third | is_ascii;
        indexes[i] =
            (uint16_t)(is_ascii ? byte : MAZE_ASCII_CODES + (second & 3) * 64 + (byte & 63));
    }
    for (size_t i = 0; i < MAZE_BOX_BLOCK; i++) {
        symbols[len] = table->symbols[indexes[i]];
        len += ends[i];
    }
    return faults == 0 ? len : SIZE_MAX;
}
