#include "base/pool.h"

#include <stdint.h>
#include <stdlib.h>

#include "base/thread.h"

struct pool {
    struct pool_plan plan;
    pthread_mutex_t lock;
    pthread_cond_t has_work, has_room;
    uint64_t submitted, taken, finished;
    bool finishing, stopping;
    unsigned started, numbered;
    pthread_t threads[THREADS_MAX];
    bool done[];
};

static bool next_is_done(const struct pool *pool, uint64_t item)
{
    return item < pool->submitted && pool->done[item % pool->plan.slots];
}

/* Whichever worker completes the oldest item finishes all that are ready. Holds the lock, but not
 * while it calls back. */
static void finish_ready(struct pool *pool)
{
    if (pool->finishing)
        return;
    pool->finishing = true;
    while (next_is_done(pool, pool->finished)) {
        const size_t slot = pool->finished % pool->plan.slots;
        const bool idle = !next_is_done(pool, pool->finished + 1);

        pthread_mutex_unlock(&pool->lock);
        pool->plan.finish(pool->plan.context, slot, idle);
        pthread_mutex_lock(&pool->lock);
        pool->done[slot] = false;
        pool->finished++;
        pthread_cond_signal(&pool->has_room);
    }
    pool->finishing = false;
}

static void *serve(void *argument)
{
    struct pool *pool = argument;

    pthread_mutex_lock(&pool->lock);
    const unsigned worker = pool->numbered++;
    while (pool->taken < pool->submitted || !pool->stopping) {
        if (pool->taken == pool->submitted) {
            pthread_cond_wait(&pool->has_work, &pool->lock);
            continue;
        }
        const size_t slot = pool->taken++ % pool->plan.slots;
        pthread_mutex_unlock(&pool->lock);
        pool->plan.work(pool->plan.context, slot, worker);
        pthread_mutex_lock(&pool->lock);
        pool->done[slot] = true;
        finish_ready(pool);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

struct pool *pool_start(const struct pool_plan *plan)
{
    struct pool *pool = calloc(1, sizeof *pool + plan->slots * sizeof pool->done[0]);

    if (pool == NULL)
        return NULL;
    pool->plan = *plan;
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->has_work, NULL);
    pthread_cond_init(&pool->has_room, NULL);
    while (pool->started < plan->workers &&
           thread_start(&pool->threads[pool->started], serve, pool))
        pool->started++;
    if (pool->started > 0)
        return pool;
    pool_stop(pool);
    return NULL;
}

size_t pool_claim(struct pool *pool)
{
    pthread_mutex_lock(&pool->lock);
    while (pool->submitted - pool->finished == pool->plan.slots)
        pthread_cond_wait(&pool->has_room, &pool->lock);
    pthread_mutex_unlock(&pool->lock);
    return pool->submitted % pool->plan.slots;
}

void pool_submit(struct pool *pool)
{
    pthread_mutex_lock(&pool->lock);
    pool->submitted++;
    pthread_cond_signal(&pool->has_work);
    pthread_mutex_unlock(&pool->lock);
}

void pool_stop(struct pool *pool)
{
    if (pool == NULL)
        return;
    pthread_mutex_lock(&pool->lock);
    pool->stopping = true;
    pthread_cond_broadcast(&pool->has_work);
    pthread_mutex_unlock(&pool->lock);
    for (unsigned i = 0; i < pool->started; i++)
        pthread_join(pool->threads[i], NULL);
    pthread_cond_destroy(&pool->has_room);
    pthread_cond_destroy(&pool->has_work);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}
