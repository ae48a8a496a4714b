#include "cli/picking.h"

#include "cli/report.h"
#include "notation/notes.h"

enum { HASH_BYTES_MIN = 1 << 10 };

struct option option_depth(struct limits *limits)
{
    return (struct option){'d', "depth", "PLIES", "search this deep; the chosen move counts",
                           store_int(&limits->depth, 1, MOVE_LIST_MAX)};
}

struct option option_time(struct limits *limits)
{
    return (struct option){'t', "time", "TIME", "search this long for each position, as in 250ms",
                           store_time(&limits->time_ns, 1)};
}

struct option option_nodes(struct limits *limits)
{
    return (struct option){0, "nodes", "N", "search about N positions",
                           store_uint64(&limits->nodes, 1, UINT64_MAX)};
}

struct option option_hash(struct engine_settings *settings)
{
    return (struct option){0, "hash", "SIZE", "memory for a search's table, as in 64M",
                           store_size(&settings->hash_bytes, HASH_BYTES_MIN)};
}

struct option option_weights(struct engine_settings *settings)
{
    return (struct option){0, "weights", "FILE", "use weights made by board-learn",
                           store_string(&settings->weights_path)};
}

static bool parse_strategies(const struct store *store, const char *value, struct error *err)
{
    return strategy_list_parse(store->target, span_of(value), err);
}

struct option option_strategy(struct strategy_list *list)
{
    *list = (struct strategy_list){{STRATEGY_BEST}, 1};
    return (struct option){'s',
                           "strategy",
                           "NAME,...",
                           "each narrows the moves that remain",
                           {.parse = parse_strategies, .target = list, .choices = strategy_names}};
}

struct engine_settings engine_defaults(void)
{
    return (struct engine_settings){.threads = 1, .cpu = cpu_level()};
}

struct option option_crew(struct crew *crew)
{
    *crew = (struct crew){.settings = engine_defaults()};
    return (struct option){
        'j', "jobs", "N",
        "use N threads, even on one position (default: one a position, on all cores)",
        store_int(&crew->jobs_given, 1, THREADS_MAX)};
}

unsigned crew_size(const struct crew *crew)
{
    const unsigned wanted = crew->jobs_given > 0 ? (unsigned)crew->jobs_given : cpu_count();
    return MIN(wanted, THREADS_MAX);
}

struct engines *crew_engines(struct crew *crew, unsigned worker, bool all_threads)
{
    const unsigned threads = all_threads && crew->jobs_given > 0 ? crew_size(crew) : 1;
    struct engines *engines = &crew->engines[worker];

    if (engines->settings.threads != threads) {
        engines_close(engines);
        engines->settings = crew->settings;
        engines->settings.threads = threads;
    }
    return engines;
}

void crew_close(struct crew *crew)
{
    for (size_t i = 0; i < COUNT(crew->engines); i++)
        engines_close(&crew->engines[i]);
}

void trace_found(void *context, const struct position *position, const struct analysis *so_far)
{
    struct output notes = output_in_memory();

    (void)context;
    notes_write_analysis(&notes, position, so_far);

    const struct span text = span_trim(output_text(&notes));
    report("%.*s", (int)text.len, text.text);
    output_free(&notes);
}
