#ifndef BOARD_ENGINES_WEIGHTS_H
#define BOARD_ENGINES_WEIGHTS_H

#include <stdint.h>

#include "base/output.h"

enum { WEIGHTS_HEADER_BYTES = 64 };

/* The envelope of a weights file: 64 bytes that name the game and the version of its layout, and
 * hold the size and checksum of the payload. See tesuji-weights(5). */
struct board_weights {
    const void *payload; /* Aligned to 64 bytes; numbers are little-endian. */
    size_t payload_bytes;
    uint32_t version; /* For the engine to check, as is the payload's size. */
};

/* The size that a file claims in its first WEIGHTS_HEADER_BYTES; 0 if it is no weights file. */
uint64_t board_weights_stated_bytes(const void *start);

/* Checks the envelope of a file's bytes, which must outlive `weights`. */
bool board_weights_parse(struct board_weights *weights, const void *file, size_t file_bytes,
                         const char *game, struct error *err);

void board_weights_write(struct output *out, const char *game, uint32_t version,
                         const void *payload, size_t payload_bytes);

#endif
