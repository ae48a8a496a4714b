/* The payload of an Othello weights file; see tesuji-weights(5). */
#ifndef BOARD_ENGINES_OTHELLO_MODELS_H
#define BOARD_ENGINES_OTHELLO_MODELS_H

#include "board/engines/othello/patterns.h"
#include "board/engines/weights.h"

enum { OTHELLO_MODEL_8X8, OTHELLO_MODEL_6X6, OTHELLO_MODELS };

static inline int othello_model_size(int index)
{
    return 8 - 2 * index;
}

static inline int othello_model_index(int size)
{
    return (8 - size) / 2;
}

/* The models point into `weights`. One that the file lacks has NULL for its weights. */
bool othello_models_read(struct othello_model models[OTHELLO_MODELS],
                         const struct board_weights *weights, struct error *err);

/* All OTHELLO_MODELS of a file, by board_weights_load(). */
const struct othello_model *othello_models_load(const char *path, struct error *err);

/* Writes a whole file. Fails, having written nothing, if there is no memory. */
bool othello_models_write(struct output *out, const struct othello_model models[OTHELLO_MODELS],
                          struct error *err);

#endif
