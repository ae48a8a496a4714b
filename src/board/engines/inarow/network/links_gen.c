/* Writes the table of links.h. */
#include <stdio.h>
#include <stdlib.h>

#include "board/engines/inarow/network/links.h"

static unsigned open_in_half(uint32_t half, int side)
{
    const struct window_half split = window_split_half(half);
    unsigned open = 0;
    for (int i = 0; i < split.room && i < LINK_REACH && !(split.stones[!side] >> i & 1); i++)
        open |= ~split.stones[side] & 1U << i;
    return open;
}

int main(void)
{
    printf("const uint8_t inarow_open_neighbours[2][WINDOW_COUNT] = {\n");
    for (int side = 0; side < 2; side++) {
        printf("{");
        for (uint32_t behind = 0; behind < WINDOW_HALVES; behind++) {
            for (uint32_t ahead = 0; ahead < WINDOW_HALVES; ahead++)
                printf("%u,", open_in_half(behind, side) | open_in_half(ahead, side) << LINK_REACH);
            printf("\n");
        }
        printf("},\n");
    }
    printf("};\n");
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
