#include "board/engines/inarow/network/model.h"

#include <inttypes.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "board/engines/weights_file.h"

/* The heads of the earlier version end before `link`. */
enum { UNLINKED_VERSION = 1, MODEL_VERSION = 2 };

static const char hand_set; /* Its address stands for a file with no network. */

static bool embeddings_in_range(const struct inarow_model *model)
{
    uint8_t worst[CHANNELS] = {0};
    for (int row = 0; row < EMBEDDINGS; row++) {
        for (int i = 0; i < CHANNELS; i++) {
            uint8_t above_least = (uint8_t)(model->embedding[row][i] + EMBEDDING_MAX);
            worst[i] = MAX(worst[i], above_least);
        }
    }
    for (int i = 0; i < CHANNELS; i++)
        if (worst[i] > 2 * EMBEDDING_MAX)
            return false;
    return true;
}

static bool heads_in_range(const struct inarow_model *model)
{
    bool in_range = true;
    for (int kind = 0; kind < HEAD_KINDS; kind++)
        for (int i = 0; i < HEAD_WEIGHTS; i++)
            in_range &= abs(model->heads[kind].flat[i]) <= WEIGHT_MAX;
    return in_range;
}

static struct inarow_model *unpack(const char *payload, size_t head_bytes)
{
    struct inarow_model *model = calloc(1, sizeof *model);
    if (model == NULL)
        return NULL;
    memcpy(model->embedding, payload, sizeof model->embedding);
    payload += sizeof model->embedding;
    for (int kind = 0; kind < HEAD_KINDS; kind++, payload += head_bytes)
        memcpy(&model->heads[kind], payload, head_bytes);
    return model;
}

bool inarow_model_read(const struct board_weights *weights, struct inarow_model **model,
                       struct error *err)
{
    *model = NULL;
    if (weights->version != UNLINKED_VERSION && weights->version != MODEL_VERSION)
        return error_set(err,
                         "the weights are of version %" PRIu32 ", and only %d and %d can be read",
                         weights->version, UNLINKED_VERSION, MODEL_VERSION);
    if (weights->payload_bytes == 0)
        return true;

    const size_t head_bytes = weights->version == UNLINKED_VERSION
                                  ? offsetof(struct inarow_model_head, link)
                                  : sizeof(struct inarow_model_head);
    if (weights->payload_bytes != sizeof(*model)->embedding + HEAD_KINDS * head_bytes)
        return error_set(err, "the weights are of the wrong size for gomoku");

    struct inarow_model *unpacked = unpack(weights->payload, head_bytes);
    if (unpacked == NULL)
        return error_no_memory(err);
    if (!embeddings_in_range(unpacked) || !heads_in_range(unpacked)) {
        free(unpacked);
        return error_set(err, "a weight is out of range");
    }
    *model = unpacked;
    return true;
}

static const void *prepare(const struct board_weights *weights, struct error *err)
{
    struct inarow_model *model = NULL;
    if (!inarow_model_read(weights, &model, err))
        return NULL;
    return model != NULL ? (const void *)model : &hand_set;
}

bool inarow_model_load(const struct inarow_model **model, const char *path, struct error *err)
{
    static const struct board_weights_kind kind = {"gomoku", prepare};
    const void *loaded = board_weights_load(&kind, path, err);
    *model = loaded != &hand_set ? loaded : NULL;
    return loaded != NULL;
}

void inarow_model_write(const struct inarow_model *model, struct output *out)
{
    if (model != NULL)
        board_weights_write(out, "gomoku", MODEL_VERSION, model, sizeof *model);
    else
        board_weights_write(out, "gomoku", UNLINKED_VERSION, "", 0);
}

uint32_t inarow_model_swap_half(uint32_t half)
{
    struct window_half split = window_split_half(half);
    uint32_t swapped = window_bare_half(split.room);
    for (int side = 0; side < 2; side++)
        for (int i = 0; i < split.room; i++)
            if ((split.stones[side] >> i & 1) != 0)
                swapped += window_stone(!side, i + 1);
    return swapped;
}
