#include "words/read/chunker.h"

#include "base/utf8.h"
#include "words/batch.h"

bool word_chunker_open(struct word_chunker *chunker, const struct chunking *how, struct input in,
                       struct error *err)
{
    struct error ignored;

    *chunker = (struct word_chunker){.how = how, .in = in, .rest = output_in_memory(), .line = 1};
    if (how->encoding == NULL)
        return true;
    chunker->in.encoding = INPUT_BYTES;
    if (word_decoder_open(&chunker->decoder, how->encoding, err))
        return true;
    input_close(&chunker->in, &ignored);
    return false;
}

static void drop_byte_order_mark(struct output *chunk)
{
    static const char mark[] = "\xEF\xBB\xBF";

    if (span_starts_with(output_text(chunk), mark)) {
        chunk->len -= strlen(mark);
        memmove(chunk->data, chunk->data + strlen(mark), chunk->len);
    }
}

static bool read_more(struct word_chunker *chunker, struct output *chunk)
{
    const struct chunking *how = chunker->how;
    const size_t wanted = chunk->len + how->usual_bytes;

    if (output_reserve(chunk, how->usual_bytes + DECODER_LEAST_ROOM + TEXT_PADDING) == NULL)
        return false;
    while (!chunker->ended && chunk->len < wanted) {
        char *room = chunk->data + chunk->len;
        const size_t len = wanted - chunk->len;
        const size_t got =
            how->encoding != NULL
                ? word_decoder_read(&chunker->decoder, &chunker->in, room, len + DECODER_LEAST_ROOM)
                : input_read(&chunker->in, room, len);
        chunk->len += got;
        chunker->ended = got == 0;
        how->on_read(how->context, got);
    }
    if (!chunker->started && how->encoding != NULL)
        drop_byte_order_mark(chunk);
    chunker->started = true;
    memset(chunk->data + chunk->len, 0, TEXT_PADDING);
    return true;
}

static void mend_line_ends(char *text, const char *end)
{
    for (; (text = memchr(text, '\r', (size_t)(end - text))) != NULL; text++)
        if (text[1] != '\n')
            *text = '\n';
}

/* Looks at the bytes from `*seen` on, and returns where to cut, or 0 if more must be read. */
static size_t find_cut(struct word_chunker *chunker, struct output *chunk, size_t *seen)
{
    char *text = chunk->data;
    const size_t from = *seen;
    const bool awaits_lf = !chunker->ended && chunk->len > 0 && text[chunk->len - 1] == '\r';
    size_t end = chunk->len - awaits_lf;

    *seen = end;
    mend_line_ends(text + from, text + end);

    const size_t lines = chunker->how->kernels->count_newlines(text + from, end - from);
    chunker->line += lines;
    if (chunker->ended)
        return end;
    if (lines == 0) {
        const struct word_rule *rule = chunker->how->rule;
        const size_t undecided = from - MIN(from, UTF8_BYTES_MAX); /* A character may be split. */
        return rule != NULL ? word_rule_last_cut(rule, text, undecided, end) : 0;
    }
    while (text[end - 1] != '\n')
        end--;
    return end;
}

bool word_chunker_next(struct word_chunker *chunker, struct output *chunk)
{
    size_t seen = 0, cut = 0;

    if (chunker->ended)
        return false;
    output_clear(chunk);
    output_append(chunk, &chunker->rest);
    while (cut == 0 && !chunker->ended) {
        chunker->too_long = chunk->len > CHUNK_MAX_BYTES;
        if (chunker->too_long || !read_more(chunker, chunk))
            chunker->ended = true;
        else
            cut = find_cut(chunker, chunk, &seen);
    }
    if (cut == 0)
        return false;
    output_clear(&chunker->rest);
    output_span(&chunker->rest, span_after(output_text(chunk), cut));
    chunk->len = cut;
    return true;
}

bool word_chunker_close(struct word_chunker *chunker, struct error *err)
{
    output_free(&chunker->rest);
    if (chunker->how->encoding != NULL)
        word_decoder_close(&chunker->decoder);
    if (!input_close(&chunker->in, err))
        return false;
    return !chunker->too_long ||
           error_at(err, chunker->line, "a %s is longer than 2 GiB; the rest is not read",
                    chunker->how->rule != NULL ? "word" : "line");
}
