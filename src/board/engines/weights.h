#ifndef BOARD_ENGINES_WEIGHTS_H
#define BOARD_ENGINES_WEIGHTS_H

#include <stdint.h>

#include "base/output.h"

/* The envelope of a weights file: 64 bytes that name the game and the version of its layout, and
 * hold the size and checksum of the payload. See tesuji-weights(5). */
struct board_weights {
    const void *payload; /* Aligned to 64 bytes; numbers are little-endian. */
    size_t payload_bytes;
    uint32_t version; /* For the engine to check, as is the payload's size. */

    void *pages;
    size_t page_bytes;
};

/* Maps the file and checks it. A NULL `path` is the shipped "GAME.weights". The message names the
 * file. On failure there is nothing to close. */
bool board_weights_open(struct board_weights *weights, const char *path, const char *game,
                        struct error *err);

/* The check alone, on a file's bytes, which must outlive `weights`. */
bool board_weights_parse(struct board_weights *weights, const void *file, size_t file_bytes,
                         const char *game, struct error *err);

void board_weights_close(struct board_weights *weights); /* Accepts one that is all zeros. */

void board_weights_write(struct output *out, const char *game, uint32_t version,
                         const void *payload, size_t payload_bytes);

#endif
