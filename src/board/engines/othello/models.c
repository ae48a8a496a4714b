#include "board/engines/othello/models.h"

#include <stdlib.h>

#include "board/engines/weights_file.h"

/* The payload of the later version is a network, and then that of the earlier. */
enum { PATTERNS_VERSION = 1, NETWORK_VERSION = 2 };

/* The tables of patterns follow this, in the same order. */
struct contents {
    uint32_t table_bytes[OTHELLO_MODELS];
};

bool othello_models_read(struct othello_model models[OTHELLO_MODELS],
                         const struct board_weights *weights, struct error *err)
{
    struct contents contents;
    if (weights->version != PATTERNS_VERSION && weights->version != NETWORK_VERSION)
        return error_set(err, "these weights are of version %u, and only %d and %d are known",
                         (unsigned)weights->version, PATTERNS_VERSION, NETWORK_VERSION);
    const bool has_network = weights->version == NETWORK_VERSION;
    size_t offset = has_network ? sizeof(struct othello_network) : 0;
    if (weights->payload_bytes < offset + sizeof contents)
        return error_set(err, "the weights are corrupt: they list no tables");
    memcpy(&contents, (const char *)weights->payload + offset, sizeof contents);

    offset += sizeof contents;
    for (int i = 0; i < OTHELLO_MODELS; i++) {
        size_t bytes = contents.table_bytes[i];
        models[i] = (struct othello_model){.patterns = othello_patterns_for(othello_model_size(i))};
        if (bytes == 0)
            continue;
        if (bytes != othello_weight_count(models[i].patterns) ||
            bytes > weights->payload_bytes - offset)
            return error_set(err, "the weights are corrupt: a table has the wrong size");
        models[i].weights = (const int8_t *)weights->payload + offset;
        models[i].network = has_network && i == OTHELLO_MODEL_8X8 ? weights->payload : NULL;
        offset += bytes;
    }
    return offset == weights->payload_bytes ||
           error_set(err, "the weights are corrupt: something follows the tables");
}

static const void *prepare(const struct board_weights *weights, struct error *err)
{
    struct othello_model *models = calloc(OTHELLO_MODELS, sizeof *models);
    if (models != NULL ? othello_models_read(models, weights, err) : error_no_memory(err))
        return models;
    free(models);
    return NULL;
}

const struct othello_model *othello_models_load(const char *path, struct error *err)
{
    static const struct board_weights_kind kind = {"othello", prepare};
    return board_weights_load(&kind, path, err);
}

bool othello_models_write(struct output *out, const struct othello_model models[OTHELLO_MODELS],
                          struct error *err)
{
    struct contents contents = {0};
    const struct othello_network *network = models[OTHELLO_MODEL_8X8].network;
    size_t offset = network != NULL ? sizeof *network : 0;
    size_t bytes = offset + sizeof contents;
    for (int i = 0; i < OTHELLO_MODELS; i++) {
        if (models[i].weights != NULL)
            contents.table_bytes[i] = (uint32_t)othello_weight_count(models[i].patterns);
        bytes += contents.table_bytes[i];
    }
    char *payload = malloc(bytes);
    if (payload == NULL)
        return error_no_memory(err);

    if (network != NULL)
        memcpy(payload, network, sizeof *network);
    memcpy(payload + offset, &contents, sizeof contents);
    offset += sizeof contents;
    for (int i = 0; i < OTHELLO_MODELS; offset += contents.table_bytes[i++])
        if (models[i].weights != NULL)
            memcpy(payload + offset, models[i].weights, contents.table_bytes[i]);
    board_weights_write(out, "othello", network != NULL ? NETWORK_VERSION : PATTERNS_VERSION,
                        payload, bytes);
    free(payload);
    return true;
}
