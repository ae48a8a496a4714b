/* The last three digits of a number and the blank after them, for writing columns quickly. */
#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    for (int tail = 0; tail < 1000; tail++)
        printf("{'%d', '%d', '%d', ' '},\n", tail / 100, tail / 10 % 10, tail % 10);
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
