#include "base/thread.h"

#include <assert.h>

struct worker {
    void (*work)(void *context, unsigned worker);
    void *context;
    pthread_t thread;
    unsigned index;
    bool started;
};

bool thread_start(pthread_t *thread, void *(*run)(void *), void *argument)
{
    pthread_attr_t attributes;

    if (pthread_attr_init(&attributes) != 0)
        return false;
    const bool started = pthread_attr_setstacksize(&attributes, (size_t)8 << 20) == 0 &&
                         pthread_create(thread, &attributes, run, argument) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

static void *run_worker(void *argument)
{
    const struct worker *worker = argument;

    worker->work(worker->context, worker->index);
    return NULL;
}

void threads_run(unsigned count, void (*work)(void *context, unsigned worker), void *context)
{
    struct worker workers[THREADS_MAX];

    assert(count <= THREADS_MAX);
    for (unsigned i = 0; i < count; i++) {
        workers[i] = (struct worker){.work = work, .context = context, .index = i};
        workers[i].started = i > 0 && thread_start(&workers[i].thread, run_worker, &workers[i]);
    }
    for (unsigned i = 0; i < count; i++)
        if (!workers[i].started)
            work(context, i);
    for (unsigned i = 0; i < count; i++)
        if (workers[i].started)
            pthread_join(workers[i].thread, NULL);
}
