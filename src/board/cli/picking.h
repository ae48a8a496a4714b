#ifndef BOARD_CLI_PICKING_H
#define BOARD_CLI_PICKING_H

#include "base/thread.h"
#include "board/strategies/strategy.h"
#include "cli/options.h"

/* Options of the programs that search. */

struct option board_option_depth(struct limits *limits);
struct option board_option_time(struct limits *limits);
struct option board_option_nodes(struct limits *limits);
struct option board_option_hash(struct board_engine_settings *settings);
struct option board_option_weights(struct board_engine_settings *settings);

/* Sets the default, `best`. */
struct option board_option_strategy(struct board_strategy_list *list);

/* One thread, the shipped weights, and the best code for this CPU. */
struct board_engine_settings board_engine_defaults(void);

/* The engines of a filter's workers. The threads share out the records, and each answer is that of
 * one thread; but if -j was given, a position with no others behind it gets them all. */
struct board_engine_pool {
    struct board_engine_settings settings;
    int jobs_given; /* Or 0. */
    struct board_engines engines[THREADS_MAX];
};

struct option board_option_engine_pool(struct board_engine_pool *pool); /* -j. Sets the defaults. */
unsigned board_engine_pool_size(const struct board_engine_pool *pool);

/* The same, but 1 for a traced search unless -j was given, so that traces do not mingle. */
unsigned board_engine_pool_jobs(const struct board_engine_pool *pool, bool traced);

struct board_engines *board_engine_pool_engines(struct board_engine_pool *pool, unsigned worker,
                                                bool all_threads);
void board_engine_pool_close(struct board_engine_pool *pool);

/* An observer's `found` for --trace: a line on standard error for each stage of a search. */
void board_trace_found(void *context, const struct board_position *position,
                       const struct analysis *so_far);

#endif
