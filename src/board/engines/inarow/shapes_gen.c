/* Writes the tables of engine/line/board.c. */
#include <stdio.h>
#include <stdlib.h>

#include "board/engines/inarow/board.h"
#include "board/engines/inarow/shape.h"
#include "board/engines/inarow/window.h"

/* `fifth` is the digit of the point just beyond the half, and `sign` says which half it is. */
static void add_half(struct inarow_strip *strip, int side, uint32_t half, uint32_t fifth, int sign)
{
    struct window_half split = window_split_half(half);
    for (int i = 0; i < split.room; i++) {
        uint64_t bit = UINT64_C(1) << (STRIP_CENTRE + sign * (i + 1));
        if ((split.stones[side] >> i & 1) != 0)
            strip->own |= bit;
        else if ((split.stones[!side] >> i & 1) == 0)
            strip->empty |= bit;
    }
    if (fifth == (uint32_t)side + 1)
        strip->own |= UINT64_C(1) << (STRIP_CENTRE + sign * (WINDOW_REACH + 1));
}

static unsigned window_shape(uint32_t window, int side, int length, enum row_rule rule)
{
    uint32_t near = window & WINDOW_MASK;
    uint32_t far = window >> WINDOW_BITS;
    if (near >= WINDOW_COUNT)
        return SHAPE_DEAD;

    struct inarow_strip strip = {.length = length, .rule = rule};
    add_half(&strip, side, near / WINDOW_HALVES, far / 3, -1);
    add_half(&strip, side, near % WINDOW_HALVES, far % 3, 1);
    return inarow_strip_shape(strip);
}

static void write_entry(uint32_t index, unsigned value)
{
    printf("%u,%s", value, index % 32 == 31 ? "\n" : "");
}

static void write_shapes(const char *name, int length, enum row_rule x, enum row_rule o)
{
    uint32_t count = x == ROW_AT_LEAST ? WINDOW_COUNT : WIDE_WINDOW_COUNT;
    printf("static const uint8_t %s_shapes[] = {\n", name);
    for (uint32_t i = 0; i < count; i++)
        write_entry(i, window_shape(i, LINE_X, length, x) | window_shape(i, LINE_O, length, o)
                                                                << SHAPE_BITS);
    printf("};\n");
}

static void write_threats(const char *name, enum row_rule rule)
{
    printf("static const uint8_t %s_threats[] = {\n", name);
    for (uint32_t shapes = 0; shapes < SHAPE_COUNT << 3 * SHAPE_BITS; shapes++)
        write_entry(shapes, inarow_shapes_threat(shapes, rule));
    printf("};\n");
}

static void write_neighbours(void)
{
    printf("static const struct neighbour neighbours[] = {\n");
    for (int distance = 1; distance <= WINDOW_REACH + 1; distance++)
        for (int direction = 0; direction < LINE_DIRECTIONS; direction++)
            for (int sign = -1; sign <= 1; sign += 2)
                printf("{%d, %d, %u},\n", sign * distance * inarow_step(direction), direction,
                       (unsigned)window_stone(LINE_X, -sign * distance));
    printf("};\n");
}

int main(void)
{
    write_neighbours();
    write_shapes("three", 3, ROW_AT_LEAST, ROW_AT_LEAST);
    write_shapes("four", 4, ROW_AT_LEAST, ROW_AT_LEAST);
    write_shapes("freestyle", 5, ROW_AT_LEAST, ROW_AT_LEAST);
    write_shapes("standard", 5, ROW_EXACT, ROW_EXACT);
    write_shapes("renju", 5, ROW_RENJU_BLACK, ROW_AT_LEAST);
    write_threats("plain", ROW_AT_LEAST);
    write_threats("renju_black", ROW_RENJU_BLACK);
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
