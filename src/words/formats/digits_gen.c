/* Writes the table behind words/formats/digits.h. */
#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    printf("const uint32_t word_digit_groups[DIGIT_GROUPS] = {\n");
    for (unsigned n = 0; n < 10000; n++)
        printf("0x%02u%02u%02u%02u,\n", n % 10, n / 10 % 10, n / 100 % 10, n / 1000);
    printf("};\n");
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
