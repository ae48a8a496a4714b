#include "queens/count/count.h"

#include <stdatomic.h>

#include "base/thread.h"
#include "queens/count/halves.h"
#include "queens/count/parts.h"
#include "queens/count/sweep.h"
#include "queens/place/complete.h"
#include "queens/symmetry.h"

enum {
    LEAST_SIZE_FOR_THREADS = 12,
    LIST_KEYS_BITS = 21, /* Three lists of this many keys are 48 MB for each thread. */
};

/* One count, whose tasks the threads take in turn. A thread that gets no memory takes none. */
struct tally {
    const struct queens_board *board;
    struct queens_selection selection;
    const struct queens_count_settings *settings;
    uint64_t tasks;
    _Atomic uint64_t taken, done;
    struct queens_parts parts;
    pthread_mutex_t lock; /* For `parts` and `total`. */
    __uint128_t total;
};

static void finish_task(struct tally *tally)
{
    uint64_t done = ++tally->done;

    if (tally->settings->progress != NULL)
        tally->settings->progress(tally->settings->context, (double)done / (double)tally->tasks);
}

static void add_to_total(struct tally *tally, __uint128_t count)
{
    pthread_mutex_lock(&tally->lock);
    tally->total += count;
    pthread_mutex_unlock(&tally->lock);
}

static void count_splits(void *context, unsigned worker)
{
    struct tally *tally = context;
    const unsigned size = tally->board->size;
    const struct queens_shard shard = tally->selection.shard;
    const size_t list_keys = (size_t)1 << MIN(size, LIST_KEYS_BITS);
    struct queens_halves *halves =
        queens_halves_new(queens_simd_for(tally->settings->cpu), size, list_keys);
    struct queens_split split;
    __uint128_t count = 0;

    (void)worker;
    if (halves == NULL)
        return;
    for (uint64_t task = tally->taken++; task < tally->tasks; task = tally->taken++) {
        if (queens_split_make(size, shard.index + task * shard.count, &split))
            count += queens_halves_count(halves, &split);
        finish_task(tally);
    }
    queens_halves_free(halves);
    add_to_total(tally, count);
}

static bool take_part(struct tally *tally, struct queens_bit_rows *part)
{
    pthread_mutex_lock(&tally->lock);
    bool taken = queens_parts_next(&tally->parts, part);
    pthread_mutex_unlock(&tally->lock);
    return taken;
}

static __uint128_t count_all(struct queens_sweep *sweep, const struct queens_bit_rows *part)
{
    __uint128_t count = 0;

    queens_sweep_start(sweep, part, low_bits(part->count));
    for (size_t found = queens_sweep_next(sweep).count; found > 0;
         found = queens_sweep_next(sweep).count)
        count += found;
    return count;
}

static uint64_t count_least(const struct queens_board *board, const struct queens_bit_rows *part)
{
    struct queens_walk walk;
    uint32_t scratch[ROWS_MAX];
    uint64_t count = 0;

    for (queens_walk_start(&walk, part); queens_walk_next(&walk);)
        count += queens_symmetry_is_least(board, walk.columns, scratch);
    return count;
}

static void count_parts(void *context, unsigned worker)
{
    struct tally *tally = context;
    struct queens_sweep *sweep =
        queens_sweep_new(queens_simd_for(tally->settings->cpu), tally->board->size);
    struct queens_bit_rows part;

    (void)worker;
    while (sweep != NULL && take_part(tally, &part)) {
        add_to_total(tally, tally->selection.unique ? count_least(tally->board, &part)
                                                    : count_all(sweep, &part));
        finish_task(tally);
    }
    queens_sweep_free(sweep);
}

static enum queens_outcome run(struct tally *tally, uint64_t tasks,
                               void (*work)(void *context, unsigned worker), struct error *err)
{
    tally->tasks = tasks;
    threads_run(tally->board->size < LEAST_SIZE_FOR_THREADS ? 1 : tally->settings->threads, work,
                tally);
    return tally->done == tasks ? QUEENS_YES : queens_no_memory(err);
}

static enum queens_outcome count_by_joining(struct tally *tally, struct error *err)
{
    const unsigned size = tally->board->size;
    uint64_t tasks = shard_share(tally->selection.shard, queens_split_count(size));
    enum queens_outcome outcome = run(tally, tasks, count_splits, err);

    if (outcome == QUEENS_YES && tally->selection.unique)
        tally->total = queens_symmetry_count_classes(size, tally->total);
    return outcome;
}

static enum queens_outcome count_by_searching(struct tally *tally, struct error *err)
{
    enum queens_outcome outcome = queens_can_complete(tally->board, err);

    if (outcome == QUEENS_YES)
        outcome = queens_parts_init(&tally->parts, tally->board, tally->selection.unique,
                                    tally->selection.shard, err);
    return outcome == QUEENS_YES ? run(tally, tally->parts.count, count_parts, err) : outcome;
}

static bool count_one(void *total, const uint32_t *placement)
{
    (void)placement;
    ++*(__uint128_t *)total;
    return true;
}

bool queens_count(const struct queens_board *board, struct queens_selection selection,
                  const struct queens_count_settings *settings, __uint128_t *total,
                  struct error *err)
{
    struct tally tally = {board, selection, settings, .lock = PTHREAD_MUTEX_INITIALIZER};
    const bool empty = queens_board_is_empty(board);
    /* Only the whole total can be turned into a count of classes. */
    const bool joinable =
        empty && board->size >= SPLIT_MIN_SIZE && (!selection.unique || selection.shard.count == 1);
    enum queens_outcome outcome;

    if (empty && board->size > ROWS_MAX)
        return error_set(err, "%u queens are too many to count: the limit is %d",
                         (unsigned)board->size, ROWS_MAX);
    if (joinable)
        outcome = count_by_joining(&tally, err);
    else if (board->size <= ROWS_MAX)
        outcome = count_by_searching(&tally, err);
    else
        outcome = queens_list(board, selection, count_one, &tally.total, err);
    pthread_mutex_destroy(&tally.lock);
    *total = tally.total;
    return outcome != QUEENS_FAILED;
}
