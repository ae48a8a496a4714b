/* How the word library, which prints nothing, tells of bad input and of its progress. */
#ifndef WORDS_OBSERVER_H
#define WORDS_OBSERVER_H

#include "base/error.h"

/* Any thread may call these. `file` may be NULL. */
struct word_observer {
    void (*fault)(void *context, const char *file, const struct error *err);
    void (*warning)(void *context, const char *file, const struct error *err);
    void (*progress)(void *context, size_t more_bytes);
    void *context;
};

static inline void word_tell_fault(const struct word_observer *observer, const char *file,
                                   const struct error *err)
{
    observer->fault(observer->context, file, err);
}

static inline void word_tell_warning(const struct word_observer *observer, const char *file,
                                     const struct error *err)
{
    observer->warning(observer->context, file, err);
}

#endif
