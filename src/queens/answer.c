#include "queens/answer.h"

#include <stdlib.h>

#include "base/clock.h"
#include "queens/place/complete.h"
#include "queens/place/formula.h"

enum { FORMULA_ROWS_AT_ONCE = 2048, LARGE_SIZE = 1000 };

static void write_formula(struct queens_writer *writer, uint32_t size)
{
    uint32_t columns[FORMULA_ROWS_AT_ONCE];

    for (uint32_t row = 0; row < size && output_ok(writer->out); row += FORMULA_ROWS_AT_ONCE) {
        uint32_t count = MIN(size - row, FORMULA_ROWS_AT_ONCE);
        queens_formula(size, row, count, columns);
        queens_write_rows(writer, size, row, count, columns);
    }
}

static enum queens_outcome write_completions(const struct queens_board *board, uint64_t seed,
                                             uint64_t number, struct queens_writer *writer,
                                             struct error *err)
{
    struct random random = random_from(seed, 0);
    enum queens_outcome outcome = QUEENS_YES;
    uint32_t *placement = malloc(board->size * sizeof *placement);
    if (placement == NULL)
        return queens_no_memory(err);

    for (; number > 0 && outcome == QUEENS_YES && output_ok(writer->out); number--) {
        outcome = queens_complete(board, &random, placement, err);
        if (outcome == QUEENS_YES)
            queens_write_rows(writer, board->size, 0, board->size, placement);
    }
    free(placement);
    return outcome;
}

struct stream {
    struct queens_writer *writer;
    uint32_t size;
    uint64_t written, most;
    int64_t flush_ns;
};

static bool write_listed(void *context, const uint32_t *placement)
{
    struct stream *stream = context;
    int64_t now_ns = clock_now_ns();

    queens_write_rows(stream->writer, stream->size, 0, stream->size, placement);
    /* On a large board it would take minutes to fill the buffer. */
    if (now_ns >= stream->flush_ns) {
        output_flush(stream->writer->out);
        stream->flush_ns = now_ns + 10 * NS_PER_MS;
    }
    return ++stream->written != stream->most && output_ok(stream->writer->out);
}

static enum queens_outcome write_placements(const struct queens_request *request,
                                            const struct queens_board *board,
                                            struct queens_writer *writer, struct error *err)
{
    if (writer->format == QUEENS_GRID && board->size > QUEENS_MAX_GRID) {
        error_format(err, 0,
                     "a grid of %u rows is too large to print (the limit is %d); use -f columns",
                     (unsigned)board->size, QUEENS_MAX_GRID);
        return QUEENS_FAILED;
    }
    if (board->size >= LARGE_SIZE)
        output_widen_pipe(writer->out);
    if (request->task == QUEENS_ALL) {
        struct stream stream = {writer, board->size, .most = request->number};
        return queens_list(board, request->selection, write_listed, &stream, err);
    }
    if (request->task == QUEENS_RANDOM)
        return write_completions(board, request->seed, MAX(request->number, 1), writer, err);
    if (!queens_board_is_empty(board) || board->size == 2 || board->size == 3)
        return write_completions(board, 0, 1, writer, err);
    write_formula(writer, board->size);
    return QUEENS_YES;
}

enum queens_outcome queens_answer(const struct queens_request *request,
                                  const struct queens_board *board, struct queens_writer *writer,
                                  struct error *err)
{
    __uint128_t total;

    if (request->task != QUEENS_COUNT)
        return write_placements(request, board, writer, err);
    if (!queens_count(board, request->selection, &request->settings, &total, err))
        return QUEENS_FAILED;
    queens_write_total(writer->out, total);
    return QUEENS_YES;
}
