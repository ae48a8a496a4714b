/* A weights file is either refused with a reason, or its tables lie within it. Since no mutation
 * would keep the checksum right, the input is also tried as the start of a payload. */
#include <string.h>

#include "board/engines/othello/models.h"
#include "fuzz.h"

static void read_tables(const struct board_weights *weights)
{
    struct othello_model models[OTHELLO_MODELS];
    struct error err = {0};
    const int8_t *start = weights->payload;

    if (!othello_models_read(models, weights, &err)) {
        require(err.text[0] != '\0');
        return;
    }
    for (const struct othello_model *model = models; model < models + OTHELLO_MODELS; model++)
        require(model->weights == NULL || (model->weights >= start &&
                                           model->weights + othello_weight_count(model->patterns) <=
                                               start + weights->payload_bytes));
    require(models[OTHELLO_MODEL_8X8].network == NULL ||
            weights->payload_bytes > sizeof(struct othello_network));
}

static void read_file(const uint8_t *data, size_t size)
{
    struct board_weights weights;
    struct error err = {0};

    if (board_weights_parse(&weights, data, size, "othello", &err))
        read_tables(&weights);
    else
        require(err.text[0] != '\0');
}

/* The input is a version, the payload's size, and its first bytes. */
static void read_payload(const uint8_t *data, size_t size)
{
    static alignas(64) uint8_t payload[8 << 20];
    uint32_t head[2];

    if (size < sizeof head || size > sizeof payload)
        return;
    memcpy(head, data, sizeof head);
    memcpy(payload, data + sizeof head, size - sizeof head);
    read_tables(&(struct board_weights){
        .payload = payload, .version = head[0], .payload_bytes = head[1] % sizeof payload});
    memset(payload, 0, size);
}

/* What is written reads back, and stops doing so once any one byte is changed. */
static void write_and_spoil(const uint8_t *data, size_t size)
{
    struct output out = output_in_memory();
    struct board_weights weights;
    struct error err;

    board_weights_write(&out, "othello", 1, data, size);
    const size_t bytes = output_text(&out).len;
    require(bytes > size && board_weights_parse(&weights, out.data, bytes, "othello", &err) &&
            weights.payload_bytes == size && memcmp(weights.payload, data, size) == 0);
    read_tables(&weights);
    out.data[(size_t)(data[0] << 8 | data[size - 1]) % bytes] ^= 1;
    require(!board_weights_parse(&weights, out.data, bytes, "othello", &err));
    output_free(&out);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    read_file(data, size);
    read_payload(data, size);
    if (size > 0)
        write_and_spoil(data, size);
    return 0;
}
