#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <stdbool.h>
#include <stddef.h>

#include "base/util.h"

/* Why a call failed. It is filled only on failure, so it needs no initial value. */
struct error {
    size_t line; /* From 1; 0 if no one line is at fault. */
    char text[400];
};

void error_format(struct error *err, size_t line, const char *format, ...) PRINTF_LIKE(3, 4);

/* Puts words in front of the cause: "move 12: " before "f5 flips nothing". */
void error_prefix(struct error *err, const char *format, ...) PRINTF_LIKE(2, 3);

void error_append(struct error *err, const char *format, ...) PRINTF_LIKE(2, 3);

/* "what: cause", from an errno value. `what` may be NULL. */
void error_format_system(struct error *err, const char *what, int code);

/* These yield false, so that a function can end with `return error_set(...)`. They are
 * visible here so that the compiler and the analyser see the false. */
static inline bool error_raised(void)
{
    return false;
}

#define error_at(err, line, ...) (error_format(err, line, __VA_ARGS__), error_raised())
#define error_set(err, ...) error_at(err, 0, __VA_ARGS__)
#define error_system(err, what, code) (error_format_system(err, what, code), error_raised())
#define error_no_memory(err) error_set(err, "out of memory")

#endif
