#include "board/engines/othello/session.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/thread.h"
#include "board/engines/othello/convert.h"
#include "board/engines/othello/models.h"
#include "board/engines/othello/team.h"

enum {
    USUAL_TABLE_BYTES = 4 * TABLE_USUAL_BYTES, /* Its entries hold whole positions. */
    LEAST_TABLE_BYTES = 16 << 10,
    TABLE_BYTES_PER_NODE = 4,
    TABLE_BYTES_PER_MS = 64 << 10,
    /* A search that needs a smaller table is over before threads could help. */
    THREADED_TABLE_BYTES = 256 << 10,
};

struct othello_session {
    struct othello_search search;
    struct board_engine_settings settings;
    const struct othello_model *models;
    struct othello_worker workers[];
};

static size_t session_bytes(unsigned threads)
{
    return sizeof(struct othello_session) + threads * sizeof(struct othello_worker);
}

struct othello_session *othello_session_open(const struct board_engine_settings *settings,
                                             struct error *err)
{
    struct othello_session *session = pages_alloc(session_bytes(settings->threads));
    if (session == NULL) {
        (void)error_no_memory(err);
        return NULL;
    }
    session->settings = *settings;
    session->search.kernels = othello_kernels_for(settings->cpu);
    session->models = othello_models_load(settings->weights_path, err);
    if (session->models != NULL)
        return session;
    othello_session_close(session);
    return NULL;
}

void othello_session_close(struct othello_session *session)
{
    othello_table_free(&session->search.table);
    pages_free(session, session_bytes(session->settings.threads));
}

static bool choose_model(struct othello_session *session, int size, struct error *err)
{
    session->search.area = othello_area(size);
    session->search.model = (struct othello_model){0};
    if (othello_patterns_for(size) == NULL)
        return true;
    session->search.model = session->models[othello_model_index(size)];
    if (session->search.model.weights != NULL)
        return true;

    const char *path = session->settings.weights_path;
    return error_set(err, "%s: no weights for a board of %dx%d; name others with --weights",
                     path != NULL ? path : "othello.weights", size, size);
}

/* As much as the search could fill. A small table stays in the cache and costs few page faults. */
static uint64_t useful_table_bytes(const struct board_request *request)
{
    const struct limits *limits = &request->limits;
    int empties = othello_count(othello_empty(othello_position_of(request->position),
                                              othello_area(request->position->width)));
    int bits = MIN(empties + 1, 40);
    if (limits->depth > 0)
        bits = MIN(bits, MIN(limits->depth, 40) + 11);
    uint64_t bytes = UINT64_C(1) << bits;
    if (limits->nodes > 0)
        bytes = MIN(bytes, MIN(limits->nodes, bytes) * TABLE_BYTES_PER_NODE);
    if (limits->time_ns > 0)
        bytes = MIN(bytes, (uint64_t)(limits->time_ns / NS_PER_MS) * TABLE_BYTES_PER_MS);
    return MAX(bytes, LEAST_TABLE_BYTES);
}

struct run {
    struct othello_session *session;
    void (*lead)(struct othello_worker *worker, void *context);
    void *context;
};

static void run_worker(void *context, unsigned index)
{
    const struct run *run = context;
    struct othello_search *search = &run->session->search;
    struct othello_worker *worker = &run->session->workers[index];
    othello_worker_start(worker, search);
    if (index > 0) {
        othello_team_serve(worker);
    } else {
        run->lead(worker, run->context);
        if (search->team != NULL)
            othello_team_dismiss(search->team);
    }
    othello_worker_report(worker);
}

bool othello_session_run(struct othello_session *session, const struct board_request *request,
                         void (*lead)(struct othello_worker *worker, void *context), void *context,
                         uint64_t *nodes, struct error *err)
{
    const struct board_engine_settings *settings = &session->settings;
    struct othello_search *search = &session->search;
    struct board_budget budget = board_budget_start(request);
    if (!choose_model(session, request->position->width, err))
        return false;

    uint64_t useful = useful_table_bytes(request);
    size_t buckets = board_table_limit(settings->hash_bytes, USUAL_TABLE_BYTES, useful,
                                       sizeof *search->table.buckets);
    if (!othello_table_reset(&search->table, buckets))
        return error_no_memory(err);

    unsigned threads = useful >= THREADED_TABLE_BYTES ? settings->threads : 1;
    struct othello_team team = OTHELLO_TEAM_INITIALIZER;
    struct run run = {session, lead, context};
    search->team = threads > 1 ? &team : NULL;
    othello_search_start(search, &budget);
    threads_run(threads, run_worker, &run);
    othello_team_destroy(&team);
    search->team = NULL;
    search->budget = NULL;
    *nodes = atomic_load(&search->nodes);
    return true;
}
