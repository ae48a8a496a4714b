/* Writes the tables of lines.h. */
#include "board/engines/othello/kernels/lines.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static const struct {
    int right, down;
} steps[OTHELLO_AXES] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};

/* The squares beyond `square` along an axis. `way` is 1 towards the higher ones, or -1. */
static uint64_t ray(int square, int axis, int way)
{
    uint64_t squares = 0;
    int column = square % 8;
    int row = square / 8;
    for (;;) {
        column += way * steps[axis].right;
        row += way * steps[axis].down;
        if (column < 0 || column > 7 || row < 0 || row > 7)
            return squares;
        squares |= othello_bit(row * 8 + column);
    }
}

static void print_rays(int square, int way)
{
    printf("{");
    for (int axis = 0; axis < OTHELLO_AXES; axis++)
        printf("0x%" PRIx64 "u,", ray(square, axis, way));
    printf("},");
}

static void print_folded_rays(int square)
{
    printf("{{");
    for (int axis = 0; axis < OTHELLO_AXES; axis++) {
        uint64_t down = ray(square, axis, -1);
        printf("{0x%" PRIx64 "u,0x%" PRIx64 "u},", ray(square, axis, 1),
               axis == 0 ? down : __builtin_bswap64(down));
    }
    printf("}},\n");
}

/* The discs that a move at `place` turns one way along a line with no other empty square. */
static int run_length(int own, int place, int way)
{
    for (int at = place + way; at >= 0 && at < 8; at += way)
        if (own >> at & 1)
            return abs(at - place) - 1;
    return 0;
}

int main(void)
{
    printf("const struct othello_rays othello_rays[OTHELLO_SQUARES] = {\n");
    for (int square = 0; square < OTHELLO_SQUARES; square++) {
        printf("{");
        print_rays(square, 1);
        print_rays(square, -1);
        printf("},\n");
    }
    printf("};\nconst struct othello_folded_rays othello_folded_rays[OTHELLO_SQUARES] = {\n");
    for (int square = 0; square < OTHELLO_SQUARES; square++)
        print_folded_rays(square);
    printf("};\nconst uint8_t othello_last_flips[8][256] = {\n");
    for (int place = 0; place < 8; place++) {
        printf("{");
        for (int own = 0; own < 256; own++)
            printf("%d,", run_length(own, place, 1) + run_length(own, place, -1));
        printf("},\n");
    }
    printf("};\n");
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
