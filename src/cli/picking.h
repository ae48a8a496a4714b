#ifndef CLI_PICKING_H
#define CLI_PICKING_H

#include "base/thread.h"
#include "cli/options.h"
#include "strategy/strategy.h"

/* Options of the programs that search. */

struct option option_depth(struct limits *limits);
struct option option_time(struct limits *limits);
struct option option_nodes(struct limits *limits);
struct option option_hash(struct engine_settings *settings);
struct option option_weights(struct engine_settings *settings);
struct option option_strategy(struct strategy_list *list); /* Sets the default, `best`. */

/* One thread, the shipped weights, and the best code for this CPU. */
struct engine_settings engine_defaults(void);

/* The engines of a filter's workers. The threads share out the records, and each answer is that of
 * one thread; but if -j was given, a position with no others behind it gets them all. */
struct crew {
    struct engine_settings settings;
    int jobs_given; /* Or 0. */
    struct engines engines[THREADS_MAX];
};

struct option option_crew(struct crew *crew); /* -j. Sets the defaults. */
unsigned crew_size(const struct crew *crew);
struct engines *crew_engines(struct crew *crew, unsigned worker, bool all_threads);
void crew_close(struct crew *crew);

/* An observer's `found` for --trace: a line on standard error for each stage of a search. */
void trace_found(void *context, const struct position *position, const struct analysis *so_far);

#endif
