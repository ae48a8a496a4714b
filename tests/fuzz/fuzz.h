#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include <stddef.h>
#include <stdint.h>

/* Each NAME_fuzz.c defines this, and aborts where a promise is broken. Its seeds, and the inputs
 * that once failed, are in corpus/NAME/. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
