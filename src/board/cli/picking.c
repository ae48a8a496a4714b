#include "board/cli/picking.h"

#include "board/formats/notes.h"
#include "cli/report.h"

enum { HASH_BYTES_MIN = 1 << 10 };

struct option board_option_depth(struct limits *limits)
{
    return (struct option){'d', "depth", "PLIES", "search this deep; the chosen move counts",
                           store_int(&limits->depth, 1, MOVE_LIST_MAX)};
}

struct option board_option_time(struct limits *limits)
{
    return (struct option){'t', "time", "TIME", "search this long for each position, as in 250ms",
                           store_time(&limits->time_ns, 1)};
}

struct option board_option_nodes(struct limits *limits)
{
    return (struct option){0, "nodes", "N", "search about N positions",
                           store_uint64(&limits->nodes, 1, UINT64_MAX)};
}

struct option board_option_hash(struct board_engine_settings *settings)
{
    return (struct option){0, "hash", "SIZE", "memory for a search's table, as in 64M",
                           store_size(&settings->hash_bytes, HASH_BYTES_MIN)};
}

struct option board_option_weights(struct board_engine_settings *settings)
{
    return (struct option){0, "weights", "FILE", "use weights made by board-learn",
                           store_string(&settings->weights_path)};
}

static bool parse_strategies(const struct store *store, const char *value, struct error *err)
{
    return board_strategy_list_parse(store->target, span_of(value), err);
}

struct option board_option_strategy(struct board_strategy_list *list)
{
    *list = board_strategy_alone(&board_strategy_best);
    return (struct option){
        's',
        "strategy",
        "NAME[:N],...",
        "each narrows the moves that remain",
        {.parse = parse_strategies, .target = list, .choices = board_strategy_names()}};
}

struct board_engine_settings board_engine_defaults(void)
{
    return (struct board_engine_settings){.threads = 1, .cpu = cpu_level()};
}

struct option board_option_engine_pool(struct board_engine_pool *pool)
{
    *pool = (struct board_engine_pool){.settings = board_engine_defaults()};
    return (struct option){
        'j', "jobs", "N",
        "use N threads, even on one position (default: one a position, on all cores)",
        store_int(&pool->jobs_given, 1, THREADS_MAX)};
}

unsigned board_engine_pool_size(const struct board_engine_pool *pool)
{
    const unsigned wanted = pool->jobs_given > 0 ? (unsigned)pool->jobs_given : cpu_count();
    return MIN(wanted, THREADS_MAX);
}

unsigned board_engine_pool_jobs(const struct board_engine_pool *pool, bool traced)
{
    return traced && pool->jobs_given == 0 ? 1 : board_engine_pool_size(pool);
}

struct board_engines *board_engine_pool_engines(struct board_engine_pool *pool, unsigned worker,
                                                bool all_threads)
{
    const unsigned threads = all_threads && pool->jobs_given > 0 ? board_engine_pool_size(pool) : 1;
    struct board_engines *engines = &pool->engines[worker];

    if (engines->settings.threads != threads) {
        board_engines_close(engines);
        engines->settings = pool->settings;
        engines->settings.threads = threads;
    }
    return engines;
}

void board_engine_pool_close(struct board_engine_pool *pool)
{
    for (size_t i = 0; i < COUNT(pool->engines); i++)
        board_engines_close(&pool->engines[i]);
}

void board_trace_found(void *context, const struct board_position *position,
                       const struct analysis *so_far)
{
    struct output notes = output_in_memory();

    (void)context;
    board_notes_write_analysis(&notes, position, so_far);

    const struct span text = span_trim(output_text(&notes));
    report("%.*s", (int)text.len, text.text);
    output_free(&notes);
}
