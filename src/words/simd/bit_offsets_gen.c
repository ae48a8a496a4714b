/* Writes the table with which simd_avx2.c lists the set bits of a byte. */
#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    printf("static const uint8_t bit_offsets[256][8] = {\n");
    for (unsigned byte = 1; byte < 256; byte++) {
        printf("[%u] = {", byte);
        for (unsigned bit = 0; bit < 8; bit++)
            if (byte >> bit & 1)
                printf("%u,", bit);
        printf("},\n");
    }
    printf("};\n");
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
