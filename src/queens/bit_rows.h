/* Boards of up to 32 columns, as one bit for each square that may take a queen. */
#ifndef QUEENS_BIT_ROWS_H
#define QUEENS_BIT_ROWS_H

#include <stdint.h>

enum { ROWS_MAX = 32 };

struct queens_bit_rows {
    unsigned count;
    uint32_t open[ROWS_MAX];
};

/* The lowest `count` bits, for 0 to 32. */
static inline uint32_t low_bits(unsigned count)
{
    return (uint32_t)((UINT64_C(1) << count) - 1);
}

#endif
