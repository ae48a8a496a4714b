#ifndef BASE_THREAD_H
#define BASE_THREAD_H

#include <pthread.h>
#include <stdbool.h>

enum { THREADS_MAX = 256 };

/* Starts a thread whose stack is large enough for the searches, whatever the system's default. */
bool thread_start(pthread_t *thread, void *(*run)(void *), void *argument);

/* Calls `work` once for each `worker` below `count` (at most THREADS_MAX), and waits for all.
 * Worker 0 runs on the calling thread, and so, after it, does any whose thread could not start.
 * This cannot fail, therefore, but no worker may wait for another to begin. */
void threads_run(unsigned count, void (*work)(void *context, unsigned worker), void *context);

#endif
