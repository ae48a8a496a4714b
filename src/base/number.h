#ifndef BASE_NUMBER_H
#define BASE_NUMBER_H

#include <stdint.h>

#include "base/span.h"

/* Strict readers: all of `text` must be the number, and an overflow fails. */
bool number_parse_uint(struct span text, uint64_t *number);
bool number_parse_int(struct span text, int64_t *number);  /* May have a sign. */
bool number_parse_real(struct span text, double *number);  /* Finite and decimal. */
bool number_parse_time(struct span text, int64_t *ns);     /* 250ms, 2s, 1.5, 3m, 1h */
bool number_parse_size(struct span text, uint64_t *bytes); /* 4096, 64K, 64M, 2G */

/* "20x10", or "20" for both. */
bool number_parse_dimensions(struct span text, uint64_t *width, uint64_t *height);

enum { NUMBER_DIGITS_MAX = 20 };

/* Writes the decimal digits, with no NUL, and returns their end. */
char *number_format(char *text, uint64_t number);

#endif
