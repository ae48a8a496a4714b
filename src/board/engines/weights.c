#include "board/engines/weights.h"

#include <stdio.h>

#include "base/hash.h"
#include "base/util.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "weights are used as they are stored");

struct header {
    char magic[16];
    char game[28];
    uint32_t version;
    uint64_t payload_bytes;
    uint64_t checksum; /* Of the fields above and the payload. */
};

_Static_assert(sizeof(struct header) == WEIGHTS_HEADER_BYTES, "the header has no padding");

static const char magic[16] = "tesuji weights\n";

static uint64_t checksum(const struct header *header, const void *payload)
{
    return hash_bytes(header, offsetof(struct header, checksum)) ^
           hash_bytes(payload, header->payload_bytes);
}

uint64_t board_weights_stated_bytes(const void *start)
{
    struct header header;

    memcpy(&header, start, sizeof header);
    if (memcmp(header.magic, magic, sizeof magic) != 0)
        return 0;
    return sizeof header + MIN(header.payload_bytes, UINT64_MAX / 2);
}

bool board_weights_parse(struct board_weights *weights, const void *file, size_t file_bytes,
                         const char *game, struct error *err)
{
    struct header header;

    if (file_bytes < sizeof magic || memcmp(file, magic, sizeof magic) != 0)
        return error_set(err, "not a weights file");
    if (file_bytes < sizeof header)
        return error_set(err, "the weights are truncated");
    memcpy(&header, file, sizeof header);

    const char *payload = (const char *)file + sizeof header;
    if (file_bytes - sizeof header < header.payload_bytes)
        return error_set(err, "the weights are truncated");
    if (file_bytes - sizeof header > header.payload_bytes ||
        checksum(&header, payload) != header.checksum)
        return error_set(err, "the weights are corrupt: the checksum is wrong");
    if (strncmp(header.game, game, sizeof header.game) != 0)
        return error_set(err, "these weights are for %.*s, not for %s", (int)sizeof header.game,
                         header.game, game);
    weights->payload = payload;
    weights->payload_bytes = header.payload_bytes;
    weights->version = header.version;
    return true;
}

void board_weights_write(struct output *out, const char *game, uint32_t version,
                         const void *payload, size_t payload_bytes)
{
    struct header header = {.version = version, .payload_bytes = payload_bytes};

    memcpy(header.magic, magic, sizeof magic);
    snprintf(header.game, sizeof header.game, "%s", game);
    header.checksum = checksum(&header, payload);
    output_bytes(out, &header, sizeof header);
    output_bytes(out, payload, payload_bytes);
}
