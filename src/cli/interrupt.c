#include "cli/interrupt.h"

#include <signal.h>
#include <unistd.h>

enum { WINDING_UP_SECONDS = 3 };

static const int signals[] = {SIGINT, SIGTERM, SIGHUP};

/* A signal handler can be told nothing in any other way. */
static struct latch *_Atomic caught_latch;
static atomic_int caught_signal;

static void on_signal(int number)
{
    if (atomic_exchange(&caught_signal, number) == 0)
        alarm(WINDING_UP_SECONDS);
    latch_set(caught_latch);
}

/* A signal that is ignored, as under nohup, stays so. */
static void set_handlers(void (*handler)(int))
{
    const struct sigaction action = {.sa_handler = handler};
    struct sigaction before;

    for (size_t i = 0; i < COUNT(signals); i++)
        if (sigaction(signals[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(signals[i], &action, NULL);
}

void interrupt_catch(struct latch *latch)
{
    caught_latch = latch;
    set_handlers(on_signal);
    signal(SIGPIPE, SIG_IGN);
}

void interrupt_release(void)
{
    set_handlers(SIG_DFL);
    if (caught_signal != 0)
        raise(caught_signal);
}
