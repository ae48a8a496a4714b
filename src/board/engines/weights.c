#include "board/engines/weights.h"

#include <errno.h>
#include <stdio.h>
#include <sys/mman.h>

#include "base/hash.h"
#include "base/input.h"
#include "base/memory.h"
#include "base/share.h"

#ifndef MAP_POPULATE
#define MAP_POPULATE 0
#endif

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "weights are used as they are stored");

enum { FILE_BYTES_MAX = 256 << 20 };

struct header {
    char magic[16];
    char game[28];
    uint32_t version;
    uint64_t payload_bytes;
    uint64_t checksum; /* Of the fields above and the payload. */
};

_Static_assert(sizeof(struct header) == 64, "the header has no padding");

static const char magic[16] = "tesuji weights\n";

static uint64_t checksum(const struct header *header, const void *payload)
{
    return hash_bytes(header, offsetof(struct header, checksum)) ^
           hash_bytes(payload, header->payload_bytes);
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

/* For a pipe, which cannot be mapped. */
static bool copy_file(struct board_weights *weights, struct input *in, struct error *err)
{
    in->encoding = INPUT_BYTES;
    if (input_need(in, sizeof magic) && span_starts_with(input_buffered(in), magic))
        input_need(in, FILE_BYTES_MAX);

    const struct span file = input_buffered(in);
    weights->page_bytes = file.len;
    weights->pages = pages_alloc(file.len);
    if (weights->pages == NULL)
        return error_no_memory(err);
    memcpy(weights->pages, file.text, file.len);
    return true;
}

static bool load_file(struct board_weights *weights, struct input *in, struct error *err)
{
    const uint64_t bytes = input_size_hint(in);

    if (bytes == 0)
        return copy_file(weights, in, err);
    if (bytes > FILE_BYTES_MAX)
        return error_set(err, "not a weights file");

    void *pages = mmap(NULL, bytes, PROT_READ, MAP_PRIVATE | MAP_POPULATE, in->fd, 0);
    if (pages == MAP_FAILED)
        return error_system(err, NULL, errno);
    weights->pages = pages;
    weights->page_bytes = bytes;
    return true;
}

bool board_weights_open(struct board_weights *weights, const char *path, const char *game,
                        struct error *err)
{
    char name[64], shipped[PATH_MAX];
    struct input in;

    *weights = (struct board_weights){0};
    if (path == NULL) {
        snprintf(name, sizeof name, "%s.weights", game);
        if (!share_path(name, shipped, err))
            return false;
        path = shipped;
    }
    if (input_open(&in, path, err)) {
        const bool loaded = load_file(weights, &in, err);
        if (input_close(&in, err) && loaded &&
            board_weights_parse(weights, weights->pages, weights->page_bytes, game, err))
            return true;
    }
    board_weights_close(weights);
    error_prefix(err, "%s: ", path);
    return false;
}

void board_weights_close(struct board_weights *weights)
{
    pages_free(weights->pages, weights->page_bytes);
    *weights = (struct board_weights){0};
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
