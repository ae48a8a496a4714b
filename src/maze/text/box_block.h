#ifndef MAZE_TEXT_BOX_BLOCK_H
#define MAZE_TEXT_BOX_BLOCK_H

#include <stddef.h>
#include <stdint.h>

/* Turns UTF-8 into symbols, a block at a time, where it holds only ASCII and the range of box
 * drawing, blocks and shapes: E2 94 80 to E2 97 BF. */

enum {
    MAZE_BOX_BLOCK = 512,
    MAZE_BOX_FIRST = 0x2500,
    MAZE_BOX_CODES = 256,
    MAZE_ASCII_CODES = 128
};

struct maze_box_table {
    /* Of ASCII, and then of the range. 0 for a character that has none yet. */
    uint8_t symbols[MAZE_ASCII_CODES + MAZE_BOX_CODES];
    uint8_t set_bits[UINT8_MAX + 1][8]; /* The places of those in each byte. */
};

/* Gives the printable ASCII characters themselves for symbols. */
void maze_box_table_init(struct maze_box_table *table);

/* `bytes` are the block and the two before it. Stores a symbol for each character that ends in the
 * block, and may write a whole block. Returns how many, or SIZE_MAX if one is out of range. */
typedef size_t maze_box_kernel(const struct maze_box_table *table, const uint8_t *bytes,
                               uint8_t *symbols);

maze_box_kernel maze_translate_box_block, maze_translate_box_block_avx2;

#endif
