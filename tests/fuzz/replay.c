/* Runs a fuzz target on stored inputs, with any compiler. */
#include <stdio.h>
#include <stdlib.h>

#include "base/input.h"
#include "fuzz.h"

static bool replay(const char *path, struct error *err)
{
    struct input in;

    if (!input_open(&in, path, err))
        return false;
    in.encoding = INPUT_BYTES;
    while (input_fill(&in))
        continue;

    /* A copy of the exact size lets the address sanitizer see a read past the end. */
    const struct span text = input_buffered(&in);
    uint8_t *copy = malloc(MAX(text.len, 1));
    if (copy == NULL)
        abort();
    memcpy(copy, text.text, text.len);
    LLVMFuzzerTestOneInput(copy, text.len);
    free(copy);
    return input_close(&in, err);
}

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        struct error err;

        if (replay(argv[i], &err))
            printf("ok %s\n", argv[i]);
        else
            printf("FAIL %s: %s\n", argv[i], err.text);
        fflush(stdout);
    }
    return EXIT_SUCCESS;
}
