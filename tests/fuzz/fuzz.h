#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

/* Each NAME_fuzz.c defines this, and calls require() on each promise. Its seeds, and the inputs
 * that once failed, are in corpus/NAME/. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require(bool promise)
{
    if (!promise)
        abort();
}

#endif
