#include "maze/formats/scenario.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "base/number.h"
#include "base/thread.h"
#include "maze/solve/queries/distance_index.h"

enum { BATCH = 4096, QUERIES_PER_THREAD = 64, LINE_BYTES_MAX = 1 << 16 };

/* The numbers that follow the bucket and the name of the map. */
enum column { WIDTH, HEIGHT, START_X, START_Y, GOAL_X, GOAL_Y, LENGTH, COLUMNS };

struct batch {
    struct maze_query queries[BATCH];
    size_t count;
    atomic_size_t next;
    struct maze_distance_index *index;
    struct maze_index_search *searches[THREADS_MAX];
    unsigned threads;
};

static bool read_place(const struct maze_grid *grid, const char *what, uint64_t x, uint64_t y,
                       size_t *at, struct error *err)
{
    const struct maze_point extent = maze_extent(grid);
    const bool on_map = x < extent.col && y < extent.row;

    *at = on_map ? maze_cell_at(grid, y, x) : 0;
    return maze_is_open(grid, *at) ||
           error_set(err, "the %s, at x %" PRIu64 " and y %" PRIu64 ", is %s", what, x, y,
                     on_map ? "in a wall" : "off the grid");
}

/* The name of the map may hold blanks, so the numbers are counted from the end. */
static bool parse_query(struct span line, const struct maze_grid *grid, struct maze_query *query,
                        struct error *err)
{
    const struct maze_point extent = maze_extent(grid);
    struct span last[COLUMNS], word;
    uint64_t numbers[COLUMNS];
    size_t count = 0;
    double length;

    while (span_next_word(&line, &word))
        last[count++ % COLUMNS] = word;
    if (count < COLUMNS + 2)
        return error_set(err, "a query needs 9 fields: bucket, map, width, height, "
                              "start x, start y, goal x, goal y, length");
    for (size_t i = 0; i < COLUMNS; i++) {
        word = last[(count + i) % COLUMNS];
        if (i == LENGTH ? !number_parse_real(word, &length) : !number_parse_uint(word, &numbers[i]))
            return error_set(err, "'%.*s' is not a %snumber", SPAN_ARGS(word),
                             i == LENGTH ? "" : "whole ");
    }
    if (numbers[WIDTH] != extent.col || numbers[HEIGHT] != extent.row)
        return error_set(
            err, "the query is for a map of %" PRIu64 "x%" PRIu64 ", but this one is %zux%zu",
            numbers[WIDTH], numbers[HEIGHT], extent.col, extent.row);
    return read_place(grid, "start", numbers[START_X], numbers[START_Y], &query->from, err) &&
           read_place(grid, "goal", numbers[GOAL_X], numbers[GOAL_Y], &query->to, err);
}

static void work(void *context, unsigned worker)
{
    struct batch *batch = context;

    for (size_t i = batch->next++; i < batch->count; i = batch->next++) {
        struct maze_query *query = &batch->queries[i];
        query->outcome =
            maze_distance(batch->searches[worker], query->from, query->to, &query->distance);
    }
}

static bool run_out_of_memory(struct maze_query_sink sink)
{
    struct error err;

    error_format(&err, 0, "out of memory");
    sink.fault(sink.context, &err);
    return false;
}

static bool answer_batch(struct batch *batch, struct maze_query_sink sink)
{
    const unsigned threads = (unsigned)MIN(batch->threads, batch->count / QUERIES_PER_THREAD + 1);
    const size_t count = batch->count;

    for (unsigned i = 0; i < threads; i++) {
        if (batch->searches[i] == NULL)
            batch->searches[i] = maze_index_search_new(batch->index);
        if (batch->searches[i] == NULL)
            return run_out_of_memory(sink);
    }
    batch->next = 0;
    threads_run(threads, work, batch);
    batch->count = 0;
    for (const struct maze_query *query = batch->queries; query < batch->queries + count; query++) {
        if (query->outcome == MAZE_FAILED)
            return run_out_of_memory(sink);
        if (!sink.answer(sink.context, query))
            return false;
    }
    return true;
}

static bool would_wait(const struct input *in)
{
    return !span_has(input_buffered(in), '\n') && !input_is_ready(in);
}

static void answer_lines(struct input *in, const struct maze_grid *grid, struct batch *batch,
                         struct maze_query_sink sink)
{
    struct span line;
    struct error err;

    in->line_limit = LINE_BYTES_MAX;
    while (input_line(in, &line)) {
        struct maze_query *query = &batch->queries[batch->count];

        line = span_trim(line);
        const bool is_query =
            line.len > 0 && line.text[0] != '#' && !span_starts_with(line, "version");
        const bool faulty = is_query && !parse_query(line, grid, query, &err);

        query->line = err.line = in->line;
        batch->count += is_query && !faulty;
        if ((faulty || batch->count == BATCH || would_wait(in)) && !answer_batch(batch, sink))
            return;
        if (faulty)
            sink.fault(sink.context, &err);
    }
    answer_batch(batch, sink);
}

void maze_answer_queries(struct input *in, const struct maze_grid *grid, unsigned threads,
                         struct maze_query_sink sink)
{
    struct batch *batch = calloc(1, sizeof *batch);

    if (batch == NULL) {
        run_out_of_memory(sink);
        return;
    }
    batch->threads = MIN(threads, THREADS_MAX);
    batch->index = maze_distance_index_new(grid);
    if (batch->index != NULL)
        answer_lines(in, grid, batch, sink);
    else
        run_out_of_memory(sink);
    for (unsigned i = 0; i < batch->threads; i++)
        maze_index_search_free(batch->searches[i]);
    maze_distance_index_free(batch->index);
    free(batch);
}
