/* For each set of eight lanes, its members in order: what AVX2 needs to pack them together. */
#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    for (unsigned set = 0; set < 256; set++) {
        printf("{%s", set == 0 ? "0" : "");
        for (unsigned lane = 0; lane < 8; lane++)
            if ((set >> lane) & 1)
                printf("%u,", lane);
        printf("},\n");
    }
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
