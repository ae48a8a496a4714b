/* Loads weights, once for all the threads of a process. */
#ifndef BOARD_ENGINES_WEIGHTS_FILE_H
#define BOARD_ENGINES_WEIGHTS_FILE_H

#include "board/engines/weights.h"

/* How an engine takes its weights. */
struct board_weights_kind {
    const char *game;
    /* Checks the payload and returns what the engine plays with, or NULL. The result may point into
     * the payload, and is never freed. */
    const void *(*prepare)(const struct board_weights *weights, struct error *err);
};

/* What `kind` makes of the file, or NULL with a message that names it. A NULL `path` is the shipped
 * "GAME.weights", which is mapped; any other file is copied, so it may be written over later.
 *
 * A pipe can be read only once, so each path is read once in a process: all later calls, from any
 * thread, get the same result or the same failure. */
const void *board_weights_load(const struct board_weights_kind *kind, const char *path,
                               struct error *err);

#endif
